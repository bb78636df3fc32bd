"""A small map as a spreadsheet saves it."""

SHEETS = {
    "cities.csv": """\
id,name,latitude,longitude
zurich,Zürich,47.37,8.54
nantes,"Nantes, Loire",47.22,-1.55
wien,Wien,48.21,16.37
lyon,Lyon,45.76,4.84
italia,Italia,,
""",
    "routes.csv": """\
a,b,length,color,tunnel,locomotives
nantes,lyon,4,gray,0,1
wien,zurich,5,red,1,0
wien,zurich,5,blue,0,0
lyon,zurich,3,white,0,0
italia,zurich,3,black,1,0
""",
    "tickets.csv": """\
a,b,points,kind
zurich,nantes,7,regular
zurich,wien,5,regular
italia,lyon,6,regular
lyon,wien,8,regular
italia,wien,8,regular
""",
}


def save_sheets(folder, change=str, encoding="utf-8", **edits):
    """`change` rewrites each file. An edit, such as `routes=(old, new)`, alters one."""
    folder.mkdir(exist_ok=True)
    for name, text in SHEETS.items():
        old, new = edits.get(name.removesuffix(".csv"), ("", ""))
        assert old in text
        (folder / name).write_bytes(change(text.replace(old, new, 1)).encode(encoding))
    return folder
