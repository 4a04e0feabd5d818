package keywright.data.parsing;

import static java.util.stream.Collectors.toUnmodifiableMap;

import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The names by which programs print a time's zone. */
final class ZoneNames {
    /**
     * Abbreviations of the time zone database, after their offset. Left out are those that stand for several, as CST
     * does in Chicago and Shanghai, and IST in Dublin, Jerusalem and Kolkata.
     */
    private static final Map<String, ZoneId> ABBREVIATIONS = """
            -10:00 HST
            -09:00 AKST
            -08:00 AKDT PST
            -07:00 PDT MST
            -06:00 MDT
            -05:00 CDT EST
            -04:00 EDT
            -03:00 ADT ART BRT
            +00:00 UT UTC GMT WET
            +01:00 WEST BST CET WAT
            +02:00 CEST EET CAT SAST
            +03:00 EEST EAT MSK IDT
            +05:00 PKT
            +07:00 ICT WIB
            +08:00 HKT SGT AWST
            +09:00 JST KST
            +09:30 ACST
            +10:00 AEST
            +10:30 ACDT
            +11:00 AEDT
            +12:00 NZST
            +13:00 NZDT
            """.lines()
            .map(line -> line.split(" "))
            .flatMap(words -> Stream.of(words).skip(1).map(name -> Map.entry(name, ZoneOffset.of(words[0]))))
            .collect(toUnmodifiableMap(Map.Entry::getKey, Map.Entry::getValue));

    private static final Pattern ABBREVIATION = Pattern.compile("[A-Z]{2,3}T");
    private static final Set<String> REGIONS = ZoneId.getAvailableZoneIds();

    private ZoneNames() {}

    /** The zone of a name such as {@code CET} or {@code Europe/Paris}; null if it names none, or several. */
    static @Nullable ZoneId find(String name) {
        return name.contains("/") && REGIONS.contains(name) ? ZoneId.of(name) : ABBREVIATIONS.get(name);
    }

    static boolean looksLikeAbbreviation(String name) {
        return ABBREVIATION.matcher(name).matches();
    }
}
