package keywright.storage.store;

import static keywright.storage.store.Samples.list;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.TreeSet;
import keywright.storage.Bytes;
import org.junit.jupiter.api.Test;

class SortedTreeTest {
    @Test
    void behavesAsASortedMapAndTellsWhatChanged() {
        SplittableRandom random = new SplittableRandom(1);
        NavigableMap<Integer, int[]> model = new TreeMap<>();
        NavigableMap<Integer, int[]> rebuiltFromChanges = new TreeMap<>();
        SortedTree<Integer, int[]> tree = new SortedTree<>();
        for (int round = 0; round < 300; round++) {
            SortedTree<Integer, int[]> earlier = tree;
            for (int change = random.nextInt(20); change > 0; change--) {
                int key = random.nextInt(200);
                if (random.nextInt(3) == 0) {
                    model.remove(key);
                    tree = tree.without(key);
                } else {
                    model.put(key, new int[] {key});
                    tree = tree.with(key, model.get(key));
                }
            }
            tree.compareWith(earlier, (key, before, after) -> {
                assertThat(before).isSameAs(rebuiltFromChanges.get(key)).isNotSameAs(after);
                rebuiltFromChanges.compute(key, (same, old) -> after);
            });
            assertThat(rebuiltFromChanges).isEqualTo(model);

            int from = random.nextInt(200);
            int to = from + random.nextInt(50);
            NavigableMap<Integer, int[]> part = model.subMap(from, true, to, false);
            assertThat(list(tree.values(value -> value[0] >= from, value -> value[0] < to, false)))
                    .containsExactlyElementsOf(part.values());
            assertThat(list(tree.values(value -> value[0] >= from, value -> value[0] < to, true)))
                    .containsExactlyElementsOf(part.descendingMap().values());
        }
    }

    @Test
    void aSliceHoldsTheKeysBetweenItsBoundsHoweverLongTheyAre() {
        SplittableRandom random = new SplittableRandom(2);
        NavigableSet<Key> keys = new TreeSet<>();
        SortedTree<Key, Key> tree = new SortedTree<>();
        while (keys.size() < 300) {
            Key key = new Key(alikeBytes(random), List.of());
            keys.add(key);
            tree = tree.with(key, key);
        }
        for (int round = 0; round < 500; round++) {
            Slice slice = new Slice(
                    new Bound(alikeBytes(random), random.nextBoolean()),
                    new Bound(alikeBytes(random), random.nextBoolean()));
            boolean reversed = random.nextBoolean();

            assertThat(list(SortedTree.valuesIn(tree, slice, reversed)))
                    .isEqualTo((reversed ? keys.descendingSet() : keys)
                            .stream().filter(slice::contains).toList());
        }
    }

    /** Mostly zeros, with which a short key is padded. */
    private static Bytes alikeBytes(SplittableRandom random) {
        byte[] bytes = new byte[random.nextInt(12)];
        for (int at = 0; at < bytes.length; at++) {
            bytes[at] = (byte) (random.nextInt(4) == 0 ? random.nextInt(-1, 2) : 0);
        }
        return Bytes.wrap(bytes);
    }

    @Test
    void staysShallowWhenKeysComeInOrder() {
        SortedTree<Integer, String> tree = new SortedTree<>();
        for (int key = 0; key < 100_000; key++) {
            tree = tree.with(key, "");
        }
        List<String> visited = new ArrayList<>();

        tree.values(visited::add, value -> true, false);

        assertThat(visited).hasSizeBetween(16, 18);
    }
}
