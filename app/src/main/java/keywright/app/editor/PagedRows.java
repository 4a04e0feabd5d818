package keywright.app.editor;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import keywright.app.ui.Background;
import keywright.engine.execute.Outcome;
import keywright.engine.execute.ReadCost;
import keywright.language.diagnostics.Amounts;
import keywright.language.diagnostics.Diagnostic;
import keywright.language.expression.ResultColumn;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/** The rows of one answer, read a page at a time as they are wanted. */
final class PagedRows {
    static final int MOST_WITHOUT_LIMIT = 100_000;

    /** How far the read has come. */
    enum State {
        MORE,
        READING,
        WHOLE,
        /** It has no LIMIT, and was stopped at {@link #MOST_WITHOUT_LIMIT}. */
        CAPPED,
        /** A page was cancelled or failed, and a read cannot take up a page again. */
        BROKEN_OFF
    }

    private final Background background;
    private final int most;
    private final ObservableList<List<@Nullable Bytes>> rows = FXCollections.observableArrayList();
    private final ReadOnlyObjectWrapper<State> state = new ReadOnlyObjectWrapper<>();
    private Outcome.Rows lastPage;
    private @Nullable Diagnostic failure;
    private @Nullable Runnable whenAllRead;

    PagedRows(Outcome.Rows firstPage, boolean hasLimit, Background background) {
        this.background = background;
        most = hasLimit ? Integer.MAX_VALUE : MOST_WITHOUT_LIMIT;
        lastPage = firstPage;
        take(firstPage);
    }

    List<ResultColumn> columns() {
        return lastPage.columns();
    }

    ObservableList<List<@Nullable Bytes>> rows() {
        return rows;
    }

    /** What the pages so far have cost. Null unless it is the answer to a SELECT. */
    @Nullable
    ReadCost cost() {
        return lastPage.cost();
    }

    /** Why these are not all the rows and never will be, if that is so. */
    Optional<String> shortfall() {
        return switch (state.get()) {
            case CAPPED ->
                Optional.of("Reading stopped at " + Amounts.count(most, "row") + ". Give a LIMIT to read more.");
            case BROKEN_OFF ->
                Optional.of(
                        failure == null
                                ? "Reading was stopped. Run the statement again to read more."
                                : failure.message());
            case MORE, READING, WHOLE -> Optional.empty();
        };
    }

    ObservableValue<State> state() {
        return state.getReadOnlyProperty();
    }

    void readMore() {
        if (state.get() == State.MORE) {
            state.set(State.READING);
            Outcome.Rows page = lastPage;
            background
                    .run("Reading more rows", job -> page.nextPage(), this::take)
                    .whenEnded(this::breakOffIfReading);
        }
    }

    /** Reads to the end or to the cap, and then goes on with the given step, unless the read is broken off. */
    void readAll(Runnable then) {
        whenAllRead = then;
        goOn();
    }

    private void take(Outcome outcome) {
        if (outcome instanceof Outcome.Rows page) {
            lastPage = page;
            int room = most - rows.size();
            rows.addAll(page.rows().subList(0, Math.min(room, page.rows().size())));
            boolean cut = page.rows().size() > room || (page.hasMore() && rows.size() == most);
            state.set(cut ? State.CAPPED : page.hasMore() ? State.MORE : State.WHOLE);
        } else if (outcome instanceof Outcome.Refused refused) {
            failure = refused.diagnostic();
        }
    }

    private void breakOffIfReading() {
        if (state.get() == State.READING) {
            state.set(State.BROKEN_OFF);
        }
        goOn();
    }

    private void goOn() {
        Runnable then = whenAllRead;
        if (then == null || state.get() == State.BROKEN_OFF) {
            return;
        }
        if (state.get() == State.WHOLE || state.get() == State.CAPPED) {
            whenAllRead = null;
            then.run();
        } else {
            readMore();
        }
    }
}
