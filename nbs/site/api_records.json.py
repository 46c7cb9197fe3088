"""---
---"""

# The empty front matter above has nbdev run this script, and put what it prints in the site as api_records.json.
import json

from genait_nb.site.api_page import public_names, search_records

print(json.dumps([record for name in public_names() for record in search_records(name)]))
