package keywright.language.expression;

import keywright.storage.Bytes;

/** Which elements of a set, or keys of a map, a select list reads. */
@FunctionalInterface
interface ElementFilter {
    ElementFilter ALL = (element, frame) -> true;

    boolean includes(Bytes element, EvaluationContext frame);

    default ElementFilter or(ElementFilter other) {
        if (equals(ALL) || other.equals(ALL)) {
            return ALL;
        }
        return (element, frame) -> includes(element, frame) || other.includes(element, frame);
    }
}
