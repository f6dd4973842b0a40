"""Users' logs, from bytes to the fields of a record. `data.records` is the way in.

`kinds` tells what a file is, `containers` cuts it into rows, `shapes` finds a record's fields in a
row, `chat` reads messages and replies, `fields` follows the paths of --field, and `looks`
names other input.
"""
