"""The scripts that made the shipped weights. As the library's own, they use its private parts."""
