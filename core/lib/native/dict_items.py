"""The set operations of dict_items."""

from _dict_views import attach

attach("dict_items")
