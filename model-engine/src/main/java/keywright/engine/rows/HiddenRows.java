package keywright.engine.rows;

import java.util.ArrayList;
import java.util.List;
import keywright.language.diagnostics.Amounts;

/**
 * Counts the rows and values that were written under earlier designs of a table and do not fit its present one. They
 * stay stored, and show again under a design that they fit.
 *
 * @param rows all live written rows, hidden or not
 * @param collided rows that another with the same primary key overwrites
 * @param unfitRows rows with no value, or none of the right type, for a column of the key
 * @param unfitValues values, in the other rows, that do not fit their column's type or lose to another in a static column
 */
public record HiddenRows(long rows, long collided, long unfitRows, long unfitValues) {
    public boolean hidesAnything() {
        return collided + unfitRows + unfitValues > 0;
    }

    /** A sentence for the user, if it {@link #hidesAnything}. */
    public String description() {
        List<String> parts = new ArrayList<>();
        if (collided > 0) {
            parts.add(count(collided, "collides", "collide") + " with another under this key");
        }
        if (unfitRows > 0) {
            parts.add(count(unfitRows, "has", "have") + " no value that fits a key column");
        }
        if (unfitValues > 0) {
            parts.add(count(unfitValues, "value does not fit its column", "values do not fit their columns"));
        }
        return "Of " + count(rows, "written row", "written rows") + ", " + String.join(", and ", parts) + ".";
    }

    private static String count(long number, String one, String many) {
        return Amounts.count(number) + " " + (number == 1 ? one : many);
    }
}
