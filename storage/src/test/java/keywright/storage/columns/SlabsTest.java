package keywright.storage.columns;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import keywright.storage.columns.Slabs.Place;
import org.junit.jupiter.api.Test;

class SlabsTest {
    @Test
    void arraysOfAnyLengthKeepTheirElementsAndWasteLittle() {
        Random random = new Random(1);
        Slabs<int[]> slabs = Slabs.ofInts();
        List<int[]> given = new ArrayList<>();
        List<Place<int[]>> places = new ArrayList<>();
        for (int array = 0; array < 1_000; array++) {
            int[] elements =
                    random.ints(array % 50 == 0 ? 0 : random.nextInt(20_000)).toArray();
            given.add(elements);
            places.add(slabs.store(elements, elements.length));
        }

        for (int array = 0; array < given.size(); array++) {
            Place<int[]> place = places.get(array);
            int[] kept = Arrays.copyOfRange(place.array(), place.start(), place.start() + given.get(array).length);
            assertThat(Arrays.mismatch(kept, given.get(array))).isEqualTo(-1);
        }
        List<int[]> allocated = places.stream().map(Place::array).distinct().toList();
        assertThat(allocated).hasSizeLessThan(given.size() / 2);
        assertThat(elementsIn(allocated)).isLessThan(elementsIn(given) * 11 / 10);
    }

    @Test
    void theFreeEndOfASlabIsNeverOverAThirdOfWhatIsStored() {
        Slabs<byte[]> slabs = Slabs.ofBytes();
        byte[] page = new byte[10_000];

        for (long stored = page.length; stored < 8L * Slabs.BYTES; stored += page.length) {
            slabs.store(page, page.length);
            assertThat(slabs.unused()).isLessThanOrEqualTo(stored / 3);
        }
    }

    @Test
    void aSlabIsAnnouncedAndStartedAtOnceWhenMuchIsExpected() {
        Slabs<byte[]> slabs = Slabs.ofBytes();
        byte[] page = new byte[10_000];
        slabs.store(page, page.length);

        slabs.expectGrowth(100);
        assertThat(slabs.nextAllocation()).isZero();
        assertThat(slabs.store(page, page.length).array()).hasSize(page.length);

        slabs.expectGrowth(1_000);
        assertThat(slabs.nextAllocation()).isEqualTo(Slabs.BYTES);
        assertThat(slabs.store(page, page.length).array()).hasSize(Slabs.BYTES);
        assertThat(slabs.nextAllocation()).isZero();
    }

    @Test
    void noSlabIsAnnouncedForArraysTooLargeToShareOne() {
        Slabs<byte[]> slabs = Slabs.ofBytes();
        byte[] page = new byte[Slabs.BYTES / 4];
        slabs.store(page, page.length);

        slabs.expectGrowth(1_000);

        assertThat(slabs.nextAllocation()).isZero();
        assertThat(slabs.store(page, page.length).array()).hasSize(page.length);
    }

    private static int elementsIn(List<int[]> arrays) {
        return arrays.stream().mapToInt(array -> array.length).sum();
    }
}
