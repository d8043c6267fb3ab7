"""Pictures, the patches between them, colour depth, and every private name of Textual."""
