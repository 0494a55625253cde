"""Estimates with their intervals, from plain numbers."""
