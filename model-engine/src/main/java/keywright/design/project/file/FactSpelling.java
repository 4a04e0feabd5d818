package keywright.design.project.file;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.DoubleNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.LongNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import keywright.data.model.Fact;
import keywright.data.model.Facts;
import keywright.data.model.Quantity;
import keywright.data.model.Unit;
import keywright.data.parsing.TimeSpan;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * A fact in the file. A stated one is a number, or a text such as {@code "5M"} or {@code "30d"}. The others are
 * {@code {"measured": 120}} and {@code {"assumed": 120, "low": 40, "high": 400}}.
 */
final class FactSpelling {
    private static final String MEASURED = "measured";
    private static final String ASSUMED = "assumed";
    private static final String LOW = "low";
    private static final String HIGH = "high";
    private static final long YEAR = TimeSpan.days(365).seconds();

    private final DocumentPath place;
    private Facts facts = Facts.NONE;

    /** Reads the facts of the object at a place. */
    FactSpelling(DocumentPath place) {
        this.place = place;
    }

    FactSpelling read(String field, Quantity quantity, @Nullable JsonNode written) {
        if (written != null && !written.isNull()) {
            facts = place.field(field).read(() -> facts.with(quantity, fact(field, quantity.unit(), written)));
        }
        return this;
    }

    Facts facts() {
        return facts;
    }

    private static Fact fact(String field, Unit unit, JsonNode written) {
        if (written.size() == 1 && written.has(MEASURED)) {
            return Fact.measured(amount(field, unit, written.path(MEASURED)));
        }
        if (written.size() == 3 && written.has(ASSUMED)) {
            return Fact.assumed(
                    amount(field, unit, written.path(ASSUMED)),
                    amount(field, unit, written.path(LOW)),
                    amount(field, unit, written.path(HIGH)));
        }
        return Fact.stated(amount(field, unit, written));
    }

    private static double amount(String field, Unit unit, JsonNode written) {
        if (written.isNumber() && unit != Unit.SPAN) {
            return written.doubleValue();
        }
        if (written.isTextual() || written.isNumber()) {
            return unit.parse(written.asText());
        }
        throw new Refusal(
                ErrorCode.INVALID_INPUT,
                '"' + field + "\" must be an amount, {\"measured\": …}, or {\"assumed\": …, \"low\": …, \"high\": …}.",
                "");
    }

    static @Nullable JsonNode of(Facts facts, Quantity quantity) {
        return facts.get(quantity).map(fact -> spell(fact, quantity.unit())).orElse(null);
    }

    private static JsonNode spell(Fact fact, Unit unit) {
        JsonNode value = spell(fact.value(), unit);
        ObjectNode tagged = JsonNodeFactory.instance.objectNode();
        return switch (fact.source()) {
            case STATED -> value;
            case MEASURED -> tagged.set(MEASURED, value);
            case ASSUMED ->
                tagged.<ObjectNode>set(ASSUMED, value)
                        .<ObjectNode>set(LOW, spell(fact.low(), unit))
                        .set(HIGH, spell(fact.high(), unit));
        };
    }

    private static JsonNode spell(double amount, Unit unit) {
        long whole = Math.round(amount);
        if (unit == Unit.SPAN) {
            return TextNode.valueOf(whole % YEAR == 0 ? whole / YEAR + "y" : new TimeSpan(whole).toString());
        }
        return (double) whole == amount ? LongNode.valueOf(whole) : DoubleNode.valueOf(amount);
    }
}
