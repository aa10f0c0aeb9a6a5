"""The set operations of dict_keys, which it shares with dict_items."""

import _dict_views
