package keywright.engine.execute;

import java.util.List;
import java.util.Map;
import keywright.engine.plan.ColumnPart;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.types.CompositeValues;
import keywright.language.types.ListType;
import keywright.language.types.MapType;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/** Picks one element out of a collection's value. */
final class CollectionElements {
    private CollectionElements() {}

    static @Nullable Bytes ofMap(MapType type, Bytes map, Bytes key) {
        for (Map.Entry<Bytes, Bytes> entry : CompositeValues.entries(map)) {
            if (type.key().compare(entry.getKey(), key) == 0) {
                return entry.getValue();
            }
        }
        return null;
    }

    static @Nullable Bytes ofList(Bytes list, int position) {
        List<Bytes> elements = CompositeValues.elements(list);
        return position < elements.size() ? elements.get(position) : null;
    }

    /** The position, key or element between a part's brackets, which cannot be null. */
    static Bytes key(ColumnPart part, @Nullable Bytes key) {
        if (key == null || (key.isEmpty() && part.column().type() instanceof ListType)) {
            throw new Refusal(ErrorCode.NULL_NOT_ALLOWED, part.column().name() + "[null] names no element.", "");
        }
        return key;
    }
}
