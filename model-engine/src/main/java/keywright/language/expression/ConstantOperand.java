package keywright.language.expression;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import keywright.language.cql.tree.Term;
import keywright.language.cql.tree.Term.Constant.Kind;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.diagnostics.Span;
import keywright.language.expression.function.Assignability;
import keywright.language.types.CompositeValues;
import keywright.language.types.CqlType;
import keywright.language.types.NativeType;
import keywright.language.types.TupleType;
import keywright.language.types.UserType;
import keywright.language.types.Values;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/** A scalar literal. What it looks like decides which types it suits, and the receiver's type decides how it is read. */
record ConstantOperand(Term.Constant constant) implements Operand {
    /** Cassandra's parser fails on a number that overflows a double, even if it is meant for a decimal. */
    ConstantOperand {
        String text = constant.text();
        if (constant.kind() == Kind.FLOAT && !isWord(text) && Double.isInfinite(Double.parseDouble(text))) {
            throw new Refusal(
                    ErrorCode.SYNTAX_ERROR,
                    constant.span(),
                    "A literal with a point or an exponent cannot be beyond " + Double.MAX_VALUE + ".",
                    "Write Infinity, or for a decimal use from_json with the number as a JSON string.");
        }
    }

    private static boolean isWord(String number) {
        return number.endsWith("NaN") || number.endsWith("Infinity");
    }

    @Override
    public Span span() {
        return constant.span();
    }

    @Override
    public CqlType preferredType() {
        String text = constant.text();
        return switch (constant.kind()) {
            case STRING -> text.chars().allMatch(character -> character < 0x80) ? NativeType.ASCII : NativeType.TEXT;
            case INTEGER -> integerType(text);
            case FLOAT -> isDouble(text) ? NativeType.DOUBLE : NativeType.DECIMAL;
            case BOOLEAN -> NativeType.BOOLEAN;
            case UUID -> UUID.fromString(text).version() == 1 ? NativeType.TIMEUUID : NativeType.UUID;
            // Not typed as blob, as in Cassandra, which therefore accepts 0x01 for a tinyint.
            case BLOB -> NativeType.TINYINT;
            case DURATION -> NativeType.DURATION;
        };
    }

    private static NativeType integerType(String text) {
        try {
            long number = Long.parseLong(text);
            return number == (int) number ? NativeType.INT : NativeType.BIGINT;
        } catch (NumberFormatException tooLarge) {
            return NativeType.VARINT;
        }
    }

    /** Whether a double holds the number without losing a digit. */
    private boolean isDouble(String text) {
        if (isWord(text)) {
            return true;
        }
        double rounded = Double.parseDouble(text);
        BigDecimal exact = Values.toDecimal(Refusal.at(span(), () -> NativeType.DECIMAL.parse(text)));
        return exact.compareTo(BigDecimal.valueOf(rounded)) == 0;
    }

    @Override
    public Assignability fit(CqlType receiver) {
        return receiver == preferredType() ? Assignability.EXACT : Assignability.looseIf(suits(receiver));
    }

    private boolean suits(CqlType receiver) {
        if (!(receiver instanceof NativeType type)) {
            return receiver instanceof TupleType;
        }
        Kind kind = constant.kind();
        return switch (type) {
            case ASCII, TEXT, INET -> kind == Kind.STRING;
            case DATE, TIME, TIMESTAMP -> kind == Kind.STRING || kind == Kind.INTEGER;
            case TINYINT -> kind == Kind.INTEGER || kind == Kind.BLOB;
            case SMALLINT, INT, BIGINT, COUNTER, VARINT -> kind == Kind.INTEGER;
            case FLOAT, DOUBLE, DECIMAL -> kind == Kind.INTEGER || kind == Kind.FLOAT;
            case DURATION -> kind == Kind.INTEGER || kind == Kind.DURATION;
            case UUID, TIMEUUID -> kind == Kind.UUID;
            case BOOLEAN -> kind == Kind.BOOLEAN;
            case BLOB -> kind == Kind.BLOB;
        };
    }

    @Override
    public Expression compile(@Nullable Receiver expected) {
        Receiver receiver = require(expected);
        CqlType type = receiver.type();
        String text = constant.text();
        String name = constant.kind() == Kind.STRING ? "'" + text + "'" : text;
        if (!suits(type)) {
            throw receiver.mismatch(
                    span(), "The " + constant.kind().name().toLowerCase(Locale.ROOT) + " " + name, advice(type));
        }
        if (type == NativeType.TIMESTAMP && text.equalsIgnoreCase("now")) {
            return new Expression(
                    name,
                    type,
                    Expression.Needs.CLOCK,
                    frame -> Values.ofLong(frame.bindings().moment().epochMillis()));
        }
        return Expression.constant(name, type, Refusal.at(span(), () -> read(type)));
    }

    private String advice(CqlType type) {
        if (!(type instanceof NativeType scalar)) {
            return LiteralKind.adviceFor(type);
        }
        return switch (scalar) {
            case ASCII, TEXT, INET, DATE, TIME, TIMESTAMP -> "Put it in single quotes.";
            case BLOB -> "Write 0x and hexadecimal digits, or convert it with a function such as text_as_blob.";
            default -> constant.kind() == Kind.STRING ? "Write it without quotes." : "";
        };
    }

    private Bytes read(CqlType type) {
        if (constant.kind() != Kind.BLOB) {
            return readText(type, constant.text());
        }
        Bytes bytes = NativeType.BLOB.parse(constant.text());
        type.validate(bytes);
        return bytes;
    }

    /** Cassandra reads a scalar as a tuple of the parts between its colons, with {@code @} for null. */
    private static Bytes readText(CqlType type, String text) {
        if (type instanceof NativeType) {
            return type.parse(text);
        }
        if (!(type instanceof TupleType || type instanceof UserType)) {
            // Cassandra would take hexadecimal digits as its bytes, and store them unchecked.
            throw new Refusal(
                    ErrorCode.TYPE_MISMATCH,
                    "A single value cannot stand for the " + type + " in a tuple.",
                    LiteralKind.adviceFor(type));
        }
        List<CqlType> types = type.innerTypes();
        String[] parts = text.isEmpty() ? new String[0] : text.split("(?<!\\\\):", -1);
        if (parts.length > types.size()) {
            throw new Refusal(
                    ErrorCode.TYPE_MISMATCH, "This is not a value of type " + type + ".", LiteralKind.adviceFor(type));
        }
        List<@Nullable Bytes> components = new ArrayList<>();
        for (String part : parts) {
            String unescaped = part.replace("\\:", ":").replace("\\@", "@");
            components.add(part.equals("@") ? null : readText(types.get(components.size()), unescaped));
        }
        return CompositeValues.tuple(components);
    }
}
