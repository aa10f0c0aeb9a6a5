"""The set operations of dict_items, which it shares with dict_keys."""

import _dict_views
