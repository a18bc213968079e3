"""This app's routes and fields, and what every app declares its own with."""
