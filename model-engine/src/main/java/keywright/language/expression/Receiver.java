package keywright.language.expression;

import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.diagnostics.Span;
import keywright.language.types.CqlType;
import keywright.language.types.NativeType;

/** What takes a value: a column, a part of one, or a function's parameter. */
record Receiver(String name, CqlType type) {
    Refusal mismatch(Span span, String given, String advice) {
        String wanted = name.isEmpty() ? "a value of type " + type : name + ", which is of type " + type;
        return new Refusal(ErrorCode.TYPE_MISMATCH, span, "%s does not suit %s.".formatted(given, wanted), advice);
    }

    /** How to turn a value of another type into one that suits; empty if nothing is known. */
    String conversionFrom(CqlType given) {
        if (given == NativeType.UUID && type == NativeType.TIMEUUID) {
            return "A new timeuuid comes from now().";
        }
        boolean tellsTime = given == NativeType.TIMEUUID || given == NativeType.TIMESTAMP || given == NativeType.DATE;
        if (tellsTime && (type == NativeType.TIMESTAMP || type == NativeType.DATE)) {
            return "Convert it with to_" + type + "(...).";
        }
        return "";
    }
}
