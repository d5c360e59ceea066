"""Scripts, and openings of scenes, for the shot steps' tests."""

KITCHEN = """INT. FARMHOUSE KITCHEN - NIGHT

NORA sits at the table. OWEN stands by the stove.

NORA
You sold the orchard.

OWEN
I sold half of it.

NORA
Which half?

OWEN
The half that never gave us anything.

Nora picks up a letter. The letter reads "FINAL NOTICE".

NORA
And this?

OWEN
That came on Tuesday.

NORA
(angry)
It is Saturday, Owen.

OWEN
I know what day it is.

Nora stands up.

NORA
Then you know how long we have.

OWEN
Until the frost.

Owen walks out.

CUT TO:
"""
ROAD = """EXT. COUNTRY ROAD - DAY

SUPER: "Three weeks later"

A truck speeds past the fence.

NORA (V.O.)
He never did like goodbyes.

Owen runs after it.
"""
CALL = """INT. BANK OFFICE - DAY

MS. PRYCE picks up the phone.

MS. PRYCE
Lending.

INTERCUT WITH:

INT. BARN - DAY

Nora is on the phone.

NORA
I need a month.

MS. PRYCE
I can give you a week.

NORA
Two.

MS. PRYCE
Ten days.
"""
FARM = "\n".join((KITCHEN, ROAD, CALL))

KOREAN = """S# 1. 부엌 / 밤

식탁에 앉아 있는 미정. 태호가 들어온다.

미정: 과수원을 팔았다며.
태호: 절반만 팔았어.
할머니(E): 밤중에 무슨 소리냐.
미정: (화가 나서) 나한테는 말도 없이?
태호: 말하려고 했어.

미정, 편지를 꺼낸다.

S# 2. 마당 / 낮

자막 : 삼 주 뒤

직부감. 태호, 마당에 쓰러져 있다.
"""
SHED = "INT. PACKING SHED - DAY\n\nNORA and OWEN stand among the crates.\n\nNORA\nCount them.\n\nOWEN\nI did.\n\n"
YARD = "S# 1. 마당 / 낮\n\n미정과 태호가 서 있다.\n\n미정: 몇 개야?\n태호: 열 개.\n\n"
LANE, WARD = "EXT. LANE - DAY\n\n", "INT. HOSPITAL ROOM - DAY\n\n"

ROADSIDE, FARMHOUSE = "EXT. ROAD - DAY", "EXT. FARMHOUSE - DAY"
BARN, CORRIDOR, LIVING_ROOM = "INT. BARN - DAY", "INT. CORRIDOR - DAY", "INT. LIVING ROOM - DAY"

ADA_AND_BRAM = ("ADA, a tall woman, waits with BRAM, a thin man.", "ADA\nWell?", "BRAM\nNothing yet.")
KOREAN_PARK = "S#1. 공원 / 낮\n\n미정과 태호가 기다린다.\n\n미정: 왔어?\n\n태호: 아직."

# Two speeches. A test looks at the shot of the marked one; `CHAT` only passes the time.
MARKED = "\n\nNORA\nWell?\n\nOWEN\nMarked."
KOREAN_MARKED = "\n\n미정: 어때?\n태호: 표시."
CHAT = MARKED.replace("Marked", "Hm")
FOUR = [
    "ADA and BRAM wait. CLEO and DOV wait too.",
    "ADA\nWhere is it?",
    "BRAM\nGone.",
    "CLEO\nI saw it.",
    "Dov frowns.",
    "DOV\nSo did I.",
    "Cleo stares at Dov.",
    "BRAM\nNo.",
]


def script_of(*paragraphs):
    return "\n\n".join(paragraphs) + "\n"


def talk(turns):
    """A scene of that many speeches."""
    speeches = (f"{('NORA', 'OWEN')[turn % 2]}\nThat makes {turn} crates." for turn in range(turns))
    return "INT. PACKING SHED - DAY\n\nNORA and OWEN stand among the crates.\n\n" + "\n\n".join(speeches) + "\n"
