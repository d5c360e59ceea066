"""Every table. `sql/` holds the migrations, and a test holds the two equal."""

from datetime import UTC, datetime
from typing import Any

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    DateTime,
    Float,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
)

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)


def now() -> datetime:
    """Times are stored in UTC without a zone, which SQLite could not keep."""
    return datetime.now(UTC).replace(tzinfo=None)


def _table(name: str, *parts: Any) -> Table:
    """A table with a row id that is never used again, since ids appear in URLs."""
    return Table(name, metadata, Column("id", Integer, primary_key=True), *parts, sqlite_autoincrement=True)


def _owner(table: str, name: str = "", *, nullable: bool = False, **options: Any) -> Column[int]:
    key = ForeignKey(f"{table}.id", ondelete="CASCADE")
    return Column(name or f"{table}_id", Integer, key, nullable=nullable, **options)


def _text(name: str, **options: Any) -> Column[str]:
    return Column(name, Text, nullable=False, **options)


def _number(name: str, **options: Any) -> Column[int]:
    return Column(name, Integer, nullable=False, **options)


def _flag(name: str, default: bool = False) -> Column[bool]:
    return Column(name, Boolean, nullable=False, default=default)


def _json(name: str, default: type) -> Column[Any]:
    return Column(name, JSON, nullable=False, default=default)


def _created() -> Column[datetime]:
    return Column("created_at", DateTime, nullable=False, default=now)


project = _table("project", _text("name", unique=True), _text("folder", unique=True), _created())

project_settings = Table(
    "project_settings",
    metadata,
    _owner("project", primary_key=True),
    _json("settings_json", dict),
    _json("llm_config_json", dict),
    _json("feature_flags", dict),
    Column("planning_path", Text),
    Column("standing_budget_usd", Float),
    _text("budget_period", default="month"),
)

episode = _table(
    "episode",
    _owner("project"),
    _text("name"),
    _text("title", default=""),
    _text("status", default="new"),
    _number("draft_number"),
    _flag("wrapped"),
    Column("run_id", Text),
    _created(),
    UniqueConstraint("project_id", "name"),
)

draft = Table(
    "draft",
    metadata,
    _owner("episode", primary_key=True),
    _number("number", primary_key=True),
    _text("file_name"),
    _json("uploads", list),
    Column("replaced", Integer),
    _created(),
)

decision = _table(
    "decision",
    _owner("project", index=True),
    _owner("episode", nullable=True, index=True),
    _flag("onward"),
    _text("step_id"),
    _text("key"),
    _text("kind"),
    _text("value"),
    _text("seen", default=""),
    _text("lines_seen", default=""),
    _text("summary", default=""),
    _text("author", default=""),
    _created(),
    Column("undone_at", DateTime),
)

snapshot = _table(
    "snapshot",
    _owner("episode", index=True),
    _text("name"),
    _number("draft_number"),
    _json("settings", dict),
    _json("manifests", dict),
    _created(),
)

snapshot_decision = Table(
    "snapshot_decision", metadata, _owner("snapshot", primary_key=True), _owner("decision", primary_key=True)
)

take = Table(
    "take",
    metadata,
    _owner("project", primary_key=True),
    _text("id", primary_key=True),
    _text("step_id"),
    _text("address"),
    _text("config_hash"),
    _text("key"),
    _text("fingerprint"),
    _text("answer"),
    _text("pointers"),
    _text("by_rules", default=""),
    _text("model"),
    _flag("chosen", True),
    _created(),
    Index(None, "project_id", "step_id", "address"),
    Index(None, "project_id", "chosen"),
)

image_asset = _table(
    "image_asset",
    _owner("project"),
    _owner("episode", nullable=True, index=True),
    _text("take_id"),
    _text("step_id"),
    _text("key"),
    _text("file_path"),
    _text("model"),
    _created(),
    UniqueConstraint("project_id", "take_id"),
)

verdict = Table(
    "verdict",
    metadata,
    _owner("project", primary_key=True),
    _text("step_id", primary_key=True),
    _text("config_hash", primary_key=True),
    _text("earlier_config_hash", primary_key=True),
    _flag("kept"),
)

settled = _table(
    "settled",
    _owner("project"),
    _text("topic"),
    _text("key"),
    _text("value"),
    UniqueConstraint("project_id", "topic", "key"),
)

spare_manifest = Table(
    "spare_manifest",
    metadata,
    _owner("episode", primary_key=True),
    _text("step_id", primary_key=True),
    Column("deflated", LargeBinary, nullable=False),
)

episode_run = Table(
    "episode_run",
    metadata,
    _text("run_id", primary_key=True),
    _owner("episode", index=True),
    _text("status", index=True),
    _text("machine"),
    Column("expires_at", DateTime, nullable=False),
    _flag("stop_requested"),
    Column("error", JSON(none_as_null=True)),
    _created(),
    Column("finished_at", DateTime),
)

claim = Table(
    "claim",
    metadata,
    _owner("project", primary_key=True),
    _text("step_id", primary_key=True),
    _text("address", primary_key=True),
    _text("run_id", index=True),
)

step_run = Table(
    "step_run",
    metadata,
    _owner("episode", primary_key=True),
    _text("step_id", primary_key=True),
    _text("run_id"),
    _text("status"),
    _number("done", default=0),
    _number("total", default=0),
    Column("error", Text),
    Column("updated_at", DateTime, nullable=False, default=now),
)

projected = Table(
    "projected",
    metadata,
    _owner("episode", primary_key=True),
    _text("projection", primary_key=True),
    _text("version"),
)

watch = Table(
    "watch",
    metadata,
    _owner("episode", primary_key=True),
    _text("mark", default=""),
    Column("surveyed_at", DateTime),
    _text("found", default=""),
    _flag("behind"),
    _text("trouble", default=""),
    _text("detail", default=""),
    Column("trouble_since", DateTime),
    _json("alerted", dict),
    _text("published", default=""),
    _text("attempted", default=""),
)

model_call = _table(
    "model_call",
    _owner("project"),
    _owner("episode", nullable=True, index=True),
    _text("run_id", index=True),
    _text("step_id"),
    _text("kind"),
    _text("model"),
    _text("status"),
    _number("input_tokens", default=0),
    _number("output_tokens", default=0),
    Column("cost_usd", Float),
    _created(),
    Index(None, "project_id", "created_at"),
)

batch_call = Table(
    "batch_call",
    metadata,
    _owner("project", primary_key=True),
    _text("ticket", primary_key=True),
    _text("token", index=True),
    Column("batch_id", Text),
    _owner("model_call", index=True),
)

scene = _table(
    "scene",
    _owner("episode"),
    _text("short_id"),
    _number("position"),
    _text("label"),
    Column("heading", Text),
    _text("location"),
    Column("interior", Boolean),
    _text("time_phase"),
    _number("page"),
    _number("eighths"),
    _text("summary", default=""),
    _flag("is_cut"),
    UniqueConstraint("episode_id", "short_id"),
)

scene_still = _table(
    "scene_still",
    _owner("episode"),
    _owner("scene", index=True),
    _text("shot_id"),
    _number("position"),
    _text("text"),
    _flag("is_selected"),
    _flag("is_cut"),
    Column("bg_id", Text),
    Column("size", Text),
    Column("angle", Text),
    Column("lens", Integer),
    Column("movement", Text),
    Column("duration", Float),
    Column("t2i_prompt_cinematic", Text),
    _flag("image_generated"),
    Column("image_path", Text),
    _text("note", default=""),
    _flag("approved"),
    Column("approved_image", Text),
    UniqueConstraint("episode_id", "shot_id"),
)

entity_canon = _table(
    "entity_canon",
    _owner("project"),
    _text("short_id"),
    _text("kind"),
    _text("name"),
    _json("aliases", list),
    _json("stable_traits", list),
    _text("t2i_prompt", default=""),
    _json("metadata_json", dict),
    _text("note", default=""),
    UniqueConstraint("project_id", "short_id"),
)

entity_episode_link = _table(
    "entity_episode_link",
    _owner("episode"),
    _owner("entity_canon", "entity_id", index=True),
    _number("scene_count", default=0),
    _number("t2i_appearance_count", default=0),
    UniqueConstraint("episode_id", "entity_id"),
)

relation_fact = _table(
    "relation_fact",
    _owner("episode"),
    _text("key"),
    _text("kind"),
    _text("statement"),
    _json("evidence", list),
    UniqueConstraint("episode_id", "key"),
)

relation_participant = _table(
    "relation_participant",
    _owner("relation_fact", "fact_id"),
    _number("position"),
    _owner("entity_canon", "entity_id", index=True),
    UniqueConstraint("fact_id", "position"),
)

character_outlook = _table(
    "character_outlook",
    _owner("episode"),
    _owner("entity_canon", "character_id", index=True),
    _owner("entity_canon", "outfit_id", index=True),
    _json("scenes", list),
    UniqueConstraint("episode_id", "character_id", "outfit_id"),
)

background = _table(
    "background",
    _owner("episode"),
    _text("bg_id"),
    _text("loc_id"),
    _text("space_key"),
    _text("time_phase"),
    _text("state_class"),
    _text("semantic_key"),
    _text("floor_plan_id"),
    Column("image_path", Text),
    UniqueConstraint("episode_id", "bg_id"),
)

account = _table("account", _text("name", unique=True), _text("password_hash"), _flag("admin"), _created())

credential = _table(
    "credential",
    _owner("account", index=True),
    _text("kind"),
    _text("secret_hash", unique=True),
    _text("label", default=""),
    _created(),
    Column("expires_at", DateTime),
)

member = Table(
    "member", metadata, _owner("project", primary_key=True), _owner("account", primary_key=True), _text("role")
)
