"""The set operations of dict_keys."""

from _dict_views import attach

attach("dict_keys")
