package keywright.storage.store;

import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An iterator that finds its next element only when asked, and can show it without moving on. */
public abstract class Lookahead<T> implements Iterator<T> {
    private @Nullable T next;
    private boolean found;

    static <T> Lookahead<T> of(Iterator<? extends T> source) {
        return mapping(source, element -> element);
    }

    static <S, T> Lookahead<T> mapping(Iterator<S> source, Function<S, T> function) {
        return new Lookahead<>() {
            @Override
            @Nullable
            T findNext() {
                return source.hasNext() ? function.apply(source.next()) : null;
            }
        };
    }

    /** The results of a function, for the elements that have one. */
    public static <S, T> Iterator<T> present(Iterator<S> source, Function<S, Optional<T>> function) {
        return new Lookahead<>() {
            @Override
            @Nullable
            T findNext() {
                Optional<T> result = Optional.empty();
                while (result.isEmpty() && source.hasNext()) {
                    result = function.apply(source.next());
                }
                return result.orElse(null);
            }
        };
    }

    /** The next element, or null at the end, after which it is not called again. */
    abstract @Nullable T findNext();

    final @Nullable T peek() {
        if (!found) {
            next = findNext();
            found = true;
        }
        return next;
    }

    @Override
    public final boolean hasNext() {
        return peek() != null;
    }

    @Override
    public final T next() {
        T element = peek();
        if (element == null) {
            throw new NoSuchElementException();
        }
        found = false;
        return element;
    }
}
