"""What every compiled game is made with. It needs the `batch` extra."""
