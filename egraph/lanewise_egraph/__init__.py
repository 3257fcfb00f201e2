"""Targets, terms, rewrite rules and the bridge to egglog. Private to lanewise."""
