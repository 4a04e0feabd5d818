package keywright.analysis.forecast;

import keywright.data.model.Fact;
import keywright.data.model.FactKey;

/**
 * A fact that had to be assumed. Stating a fact under its key answers it.
 *
 * @param assumed the value that was used, and the range in which the true one is taken to lie
 */
public record Question(FactKey key, Fact assumed) {
    /** An end of an assumption's range. */
    public enum End {
        LOW,
        HIGH;

        public End opposite() {
            return this == LOW ? HIGH : LOW;
        }

        public double of(Fact fact) {
            return this == LOW ? fact.low() : fact.high();
        }
    }

    /** Such as {@code How long is message.body?} */
    public String text() {
        String entity = key.entity();
        String part = key.part();
        String column = entity + "." + part;
        return switch (key.quantity()) {
            case HORIZON -> "How far ahead should the forecast look?";
            case GROWTH -> "How fast does the application grow?";
            case COUNT -> "How many " + entity + " records are there?";
            case PER_SECOND -> "How often is a new " + entity + " written?";
            case PEAK_PER_SECOND -> "How often is a new " + entity + " written at the peak?";
            case KEEP -> "How long is each " + entity + " kept?";
            case EDITED_SHARE, EDITS_PER_SECOND -> "How often is one " + entity + " edited?";
            case DELETED_SHARE, DELETES_PER_SECOND -> "How often is one " + entity + " deleted?";
            case LARGEST -> "How many " + entity + " records does the largest " + part + " have?";
            case LARGEST_SHARE -> "What share of " + entity + " records goes to the busiest " + part + "?";
            case TYPICAL -> "How many " + entity + " records does a typical " + part + " have?";
            case WITHIN -> "Over what time does one " + part + " get each " + entity + " that it will have?";
            case SIZE -> "How long is " + column + "?";
            case LARGEST_SIZE -> "How long can " + column + " be?";
            case NULL_SHARE -> "How often is " + column + " missing?";
            case VALUES -> "How many different values does " + column + " have?";
            case COMMONEST_SHARE -> "What share does the commonest value of " + column + " take?";
            case LENGTH -> "How many elements does " + column + " hold?";
            case APPENDS_PER_SECOND -> "How fast does " + column + " gain elements?";
        };
    }

    public String spelled(End end) {
        return key.quantity().unit().format(end.of(assumed));
    }

    /** The question, and what stands in for its answer. */
    @Override
    public String toString() {
        return text() + " The forecast assumes " + key.quantity().unit().format(assumed.value()) + ", from "
                + spelled(End.LOW) + " to " + spelled(End.HIGH) + ".";
    }
}
