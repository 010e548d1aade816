"""Reading what people have, and writing what other tools take."""
