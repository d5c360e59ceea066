"""Four short scenes, to be joined in any order."""

CAFE = (
    "INT. HARBOUR CAFE - NIGHT\n\nNORA, 40, wipes the counter. OSKAR drips in the doorway.\n\nNORA\nYou missed it.\n\n"
)
DOCK = "EXT. DOCK - DAWN\n\nOskar waits alone.\n\n"
OFFICE = "INT. TICKET OFFICE - DAY\n\nNora buys a ticket.\n\n"
FERRY = "EXT. FERRY DECK - DAY\n\nOskar leans on the rail.\n\nOSKAR\nOne way.\n\n"
