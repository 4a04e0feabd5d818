package keywright.language.ddl;

import java.util.List;
import java.util.stream.Stream;
import keywright.language.cql.NameResolver;
import keywright.language.cql.tree.SchemaChange;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.schema.TableEdits;
import keywright.language.schema.Trigger;
import keywright.language.types.Identifier;

/** CREATE and DROP TRIGGER. Unlike a server, it does not look for the trigger's class. */
final class TriggerChanges {
    private final NameResolver scope;

    TriggerChanges(NameResolver scope) {
        this.scope = scope;
    }

    Schema create(SchemaChange.CreateTrigger create) {
        Table table = scope.table(create.name());
        if (table.isView()) {
            throw new Refusal(
                    ErrorCode.WRONG_OBJECT_KIND,
                    create.name().span(),
                    "A materialized view cannot have a trigger.",
                    "");
        }
        if (names(table).contains(create.trigger().identifier())) {
            if (create.ifNotExists()) {
                return scope.schema();
            }
            throw NameRefusals.alreadyThere(
                    ErrorCode.DUPLICATE_NAME,
                    "a trigger",
                    create.trigger(),
                    create.trigger().span());
        }
        Trigger trigger = new Trigger(create.trigger().identifier(), create.className());
        return with(
                table,
                Stream.concat(table.triggers().stream(), Stream.of(trigger)).toList());
    }

    Schema drop(SchemaChange.DropTrigger drop) {
        Identifier name = drop.trigger().identifier();
        if (drop.ifExists()
                && scope.findTable(drop.name())
                        .filter(table -> names(table).contains(name))
                        .isEmpty()) {
            return scope.schema();
        }
        Table table = scope.table(drop.name());
        if (!names(table).contains(name)) {
            throw NameRefusals.notThere(ErrorCode.UNKNOWN_TRIGGER, "trigger", drop.trigger(), names(table));
        }
        return with(
                table,
                table.triggers().stream()
                        .filter(trigger -> !trigger.name().equals(name))
                        .toList());
    }

    private Schema with(Table table, List<Trigger> triggers) {
        return TableEdits.change(scope.schema(), table.id(), old -> old.withTriggers(triggers));
    }

    private static List<Identifier> names(Table table) {
        return table.triggers().stream().map(Trigger::name).toList();
    }
}
