"""What a new table is likeliest to be for, going by its columns' names."""

from namulab.data import Plan, Table
from namulab.data.preparation.plan import settle
from namulab.data.preparation.target import may_be_classes
from namulab.data.roles import named_as_target


def suggested_plan(table: Table) -> Plan:
    """A target named like one, such as `Survived`, or else the default target.

    A door offers this, and never takes it unasked: commands, links and stored work that name no
    target rely on getting the last column.
    """
    named = named_as_target(table)
    if named is None:
        return Plan(target=settle(table, Plan()).target)
    has_classes = named.kind == "number" and may_be_classes(named.values)
    return Plan(target=named.name, task="classification" if has_classes else None)
