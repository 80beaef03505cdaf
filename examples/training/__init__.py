"""The scripts that made the shipped weights. They are the library's own tools, so they reach into its private parts."""
