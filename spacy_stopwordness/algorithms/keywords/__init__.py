"""The keywords of one long text, by how its words cluster."""
