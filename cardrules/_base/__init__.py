"""What all the rest is built with: frozen values, extras, argument checks, safe text and tuples."""
