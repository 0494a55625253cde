"""A study's folder, as running code sees it."""
