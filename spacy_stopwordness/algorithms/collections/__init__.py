"""What many documents say together: a glossary, and what sets groups apart. Both read one table."""
