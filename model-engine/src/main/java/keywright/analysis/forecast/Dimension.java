package keywright.analysis.forecast;

import java.util.List;
import keywright.data.model.Attribute;
import keywright.data.model.Entity;
import keywright.data.model.FactKey;
import keywright.data.model.Parent;
import keywright.data.model.Quantity;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import org.jspecify.annotations.Nullable;

/** Something by which an entity's instances can be grouped. */
sealed interface Dimension {
    /** What stands for it in a set of known columns. */
    Identifier mark();

    /**
     * An instance of an entity: the table's own, one of its ancestors, or the sibling that it fans out over.
     *
     * @param child the one through which it is reached; null for the table's own and for the sibling
     * @param columns its identity, as the table's entity names those columns
     */
    record Instance(
            Identifier mark,
            Entity entity,
            @Nullable Instance child,
            @Nullable Parent relation,
            List<Identifier> columns)
            implements Dimension {
        static final Identifier OWN = mark(0);

        /** A name that no column can have. */
        static Identifier mark(int number) {
            return new Identifier("\0" + number);
        }

        /** Whether it is of the table's own entity. */
        boolean isOwn() {
            return mark.equals(OWN);
        }
    }

    /**
     * A column that identifies nothing by itself.
     *
     * @param mark its name in the table's entity
     * @param attribute what its owner knows of it, under the owner's name for it
     */
    record Value(
            Identifier mark,
            Instance owner,
            Attribute attribute,
            @Nullable CqlType type) implements Dimension {
        FactKey key(Quantity quantity) {
            return FactKey.of(owner.entity(), attribute.name(), quantity);
        }
    }
}
