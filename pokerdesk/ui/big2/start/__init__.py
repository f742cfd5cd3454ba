"""The Big 2 tab's start page. It imports nothing that only play needs, so that it shows quickly."""
