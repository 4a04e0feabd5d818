package keywright.data.model;

/** How the application deletes. How much it deletes is a {@link Fact}. */
public record DeleteStyle(Scope scope, Order order) {
    /** What one statement deletes. */
    public enum Scope {
        ROW,
        RANGE,
        PARTITION
    }

    /** Which rows go first. */
    public enum Order {
        OLDEST,
        RANDOM
    }

    /** Row by row: at random if only a share is ever deleted, and otherwise the oldest first, as in a queue. */
    public static DeleteStyle usualFor(Facts facts) {
        boolean some = facts.get(Quantity.DELETED_SHARE)
                .filter(share -> share.value() < 1)
                .isPresent();
        return new DeleteStyle(Scope.ROW, some ? Order.RANDOM : Order.OLDEST);
    }
}
