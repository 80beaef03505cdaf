"""Storing values as JSON and deals as text, and loading them without trusting them."""
