package keywright.text.importer;

import static java.util.stream.Collectors.toSet;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import keywright.language.cql.NameResolver;
import keywright.language.cql.tree.SchemaChange;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Column;
import keywright.language.types.Identifier;
import keywright.text.importer.InputLayout.ScriptFile;
import org.jspecify.annotations.Nullable;

/**
 * Tells where a script only says again what another has said, as a migration does that a full schema already includes.
 * No server runs both, so that is no mistake. Within one series of migrations, it is one.
 */
final class ScriptOverlaps {
    /** What a change is refused with once it has been made. */
    private static final Set<ErrorCode> DONE = Set.of(
            ErrorCode.ALREADY_EXISTS, ErrorCode.DUPLICATE_NAME, ErrorCode.UNKNOWN_COLUMN, ErrorCode.UNKNOWN_FIELD);

    private final Map<List<Object>, ScriptFile> creators = new HashMap<>();
    private final Set<Identifier> disputed = new HashSet<>();
    private @Nullable ScriptFile current;

    /** Takes null for text that is no script of a layout. */
    void start(@Nullable ScriptFile script) {
        current = script;
    }

    /** The tables that scripts define in different ways, with no version to say which holds. */
    Set<Identifier> disputed() {
        return disputed;
    }

    /** Whether the statement creates what another series has created. */
    boolean repeats(SchemaChange change, NameResolver scope, NoteCollector remarks) {
        Optional<ScriptFile> other = otherCreator(change, scope);
        if (other.isEmpty() || !change.creates() || change instanceof SchemaChange.CreateIndex) {
            return false;
        }
        if (change instanceof SchemaChange.CreateTable create
                && current != null
                && current.series().equals(current.file())) {
            Set<Identifier> columns = create.columns().stream()
                    .map(column -> column.name().identifier())
                    .collect(toSet());
            scope.findTable(create.name())
                    .filter(table -> !table.columns().stream()
                            .map(Column::name)
                            .collect(toSet())
                            .containsAll(columns))
                    .ifPresent(table -> {
                        disputed.add(table.name());
                        remarks.info(other.get().file() + " defines " + table.name()
                                + " with other columns. That definition is kept.");
                    });
        }
        return true;
    }

    /** Whether the statement was refused because another series has done what it does. */
    boolean explains(Refusal refusal, SchemaChange change, NameResolver scope) {
        boolean dropsWhatIsGone = change instanceof SchemaChange.Drop
                && Set.of(ErrorCode.UNKNOWN_TABLE, ErrorCode.UNKNOWN_INDEX, ErrorCode.UNKNOWN_TYPE)
                        .contains(refusal.code());
        return dropsWhatIsGone
                ? creators.values().stream()
                                .anyMatch(creator ->
                                        isOther(creator) && creator.series().equals(creator.file()))
                        && current != null
                        && !current.series().equals(current.file())
                : DONE.contains(refusal.code())
                        && otherCreator(change, scope).isPresent()
                        && !(change instanceof SchemaChange.CreateIndex && refusal.code() == ErrorCode.UNKNOWN_COLUMN);
    }

    /** Hears of a statement that was carried out. */
    void saw(SchemaChange change, NameResolver scope) {
        if (change instanceof SchemaChange.Drop) {
            creators.remove(subject(change, scope));
        } else if (change instanceof SchemaChange.DropKeyspace drop) {
            creators.keySet()
                    .removeIf(subject -> subject.get(0).equals(drop.name().identifier()));
        } else if (current != null && change.creates() && !(change instanceof SchemaChange.CreateIndex)) {
            creators.putIfAbsent(subject(change, scope), current);
        }
    }

    private Optional<ScriptFile> otherCreator(SchemaChange change, NameResolver scope) {
        return Optional.ofNullable(creators.get(subject(change, scope))).filter(this::isOther);
    }

    private boolean isOther(ScriptFile creator) {
        return current != null
                && !creator.series().equals(current.series())
                && (creator.mayOverlap() || current.mayOverlap());
    }

    /** The keyspace, then the name of the table or the type, and whether it is a type. */
    private static List<Object> subject(SchemaChange change, NameResolver scope) {
        Identifier keyspace = DefaultKeyspace.nameOf(change, scope);
        boolean isType = change instanceof SchemaChange.CreateType
                || change instanceof SchemaChange.AlterType
                || (change instanceof SchemaChange.Drop drop && drop.kind() == SchemaChange.Drop.Kind.TYPE);
        return change instanceof SchemaChange.InKeyspace inner
                ? List.of(keyspace, inner.name().identifier(), isType)
                : List.of(keyspace);
    }
}
