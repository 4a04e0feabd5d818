package keywright.language.expression;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import keywright.language.diagnostics.Refusal;
import keywright.language.diagnostics.Span;
import keywright.language.schema.Column;
import keywright.language.schema.Table;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import keywright.language.types.JsonInput;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/** The JSON object of an INSERT JSON, seen as a value for each column. */
public final class JsonRow {
    private final Map<Identifier, CqlType> types = new LinkedHashMap<>();
    private final CompiledTerm json;
    private final boolean defaultUnset;
    private final Span span;
    /** The object that was read last, so that a bound one is read once and not once for each column. */
    private volatile @Nullable Reading last;

    private record Reading(@Nullable Bytes text, Map<Identifier, @Nullable Bytes> members) {}

    JsonRow(Table table, CompiledTerm json, boolean defaultUnset, Span span) {
        table.columns().forEach(column -> types.put(column.name(), column.type()));
        this.json = json;
        this.defaultUnset = defaultUnset;
        this.span = span;
    }

    /** What the object gives a column. If it leaves the column out, that is null, or under DEFAULT UNSET is unset. */
    public CompiledTerm column(Column column) {
        Evaluator member = new Member(column.name());
        boolean constant = json.isConstant() && !member.isUnset(EvaluationContext.NONE.bindings());
        return new CompiledTerm(constant ? new Evaluator.Constant(member.evaluate(EvaluationContext.NONE)) : member);
    }

    private Map<Identifier, @Nullable Bytes> members(Bindings bindings) {
        Bytes text = json.evaluate(bindings);
        Reading reading = last;
        if (reading == null || !Objects.equals(reading.text(), text)) {
            reading = new Reading(
                    text, Refusal.at(span, () -> JsonInput.object(text == null ? "null" : text.toUtf8(), types)));
            last = reading;
        }
        return reading.members();
    }

    private final class Member implements Evaluator {
        private final Identifier name;

        Member(Identifier name) {
            this.name = name;
        }

        @Override
        public boolean isUnset(Bindings bindings) {
            return defaultUnset && !members(bindings).containsKey(name);
        }

        @Override
        public @Nullable Bytes evaluate(EvaluationContext frame) {
            return members(frame.bindings()).get(name);
        }
    }
}
