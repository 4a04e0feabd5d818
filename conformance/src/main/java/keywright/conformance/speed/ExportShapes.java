package keywright.conformance.speed;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;

/** Files as databases and other programs export them. */
final class ExportShapes {
    /** Half-hourly readings of electricity meters from DSBulk, meter by meter. */
    static final DataShape METERS = new ShapeBuilder(
                    "meters", Exporter.DSBULK, RowOrder.byPartitionEvery(Duration.ofMinutes(30), 45))
            .column("meter_id text", row -> "MTR-" + row.owner().digits(10))
            .time()
            .column("estimated boolean", row -> row.chance(0.02))
            .column("feeder int", row -> row.owner().between(1_000, 1_400))
            .column("kwh double", row -> row.count(180, 0.9) / 1000.0)
            .column("read_date date", ExportRow::date)
            .column("tariff text", row -> row.owner().pick("STANDARD", "TIME_OF_USE", "PREPAID", "BUSINESS"))
            .sparse("voltage float", 0.97, row -> Math.round(row.normal(2_300, 35)) / 10.0)
            .key("meter_id", "at")
            .key("meter_id, read_date", "at")
            .key("meter_id, month(at)", "at")
            .key("feeder, day(at)", "at, meter_id")
            .key("feeder", "meter_id")
            .build();

    /** A shop's orders from PostgreSQL, by serial id, with microseconds, money, and postal and IP addresses. */
    static final DataShape ORDERS = new ShapeBuilder(
                    "orders", Exporter.POSTGRES, RowOrder.byTime(730, 1_500_000, 5_000))
            .column("id bigint", row -> 1_000_001 + row.number + row.number / 37)
            .column("customer_id uuid", row -> row.owner().uuid())
            .column("seller_id int", row -> row.oneOf(8_000, 5).between(1, 100_000))
            .column("status text", row -> row.isAmong(0.88) ? "delivered" : row.pick("cancelled", "paid", "pending"))
            .column("total decimal", row -> row.amount(45, 0.9))
            .column("currency text", row -> row.owner().pick("USD", "EUR", "GBP", "CAD"))
            .sparse("coupon text", 0.15, row -> "SAVE" + row.oneOf(300, 3).digits(4))
            .column("is_gift boolean", row -> row.chance(0.06))
            .column("email text", row -> email(row.owner()))
            .column("ship_to text", row -> street(row.owner()))
            .sparse("client_ip inet", 0.95, row -> row.oneOfOwners(3).address())
            .time()
            .column("shipped_at timestamp", row -> row.isAmong(0.88) ? later(row, 100_000) : null)
            .key("customer_id", "at, id")
            .key("id", "at")
            .key("seller_id, month(at)", "at, id")
            .key("status, day(at)", "at, id")
            .key("currency", "seller_id")
            .build();

    /** A video service's events from Spark, in no order within a day, with hashed ids and a column of JSON. */
    static final DataShape PLAYS = new ShapeBuilder(
                    "plays", Exporter.SPARK, RowOrder.byTime(30, 600_000, 2_000).shuffledWithinDays())
            .column("event_id uuid", Dice::uuid)
            .column("user_hash text", row -> row.owner().hex(16))
            .column("title_id text", row -> "tt" + row.oneOf(40_000, 5).digits(7))
            .column("event_type text", row -> row.pick("heartbeat", "play", "pause", "seek", "stop", "error"))
            .time()
            .column("position_ms bigint", row -> row.count(900_000, 1))
            .column("platform text", row -> row.oneOfOwners(2).pick("smart_tv", "android", "ios", "web", "console"))
            .column("app_version text", row -> row.owner().pick("8.14.2", "8.14.0", "8.13.5", "8.9.1", "7.22.0"))
            .sparse("country text", 0.98, row -> row.owner().pick("US", "BR", "IN", "DE", "GB", "MX", "FR", "JP"))
            .column("autoplay boolean", row -> row.chance(0.3))
            .sparse(
                    "properties text",
                    0.4,
                    row -> "{\"bitrate\":" + 400 * row.between(1, 20) + ",\"cdn\":\"edge-" + row.rank(60, 5) + "\"}")
            .column("dt date", ExportRow::date)
            .key("user_hash", "at, event_id")
            .key("user_hash", "title_id")
            .key("title_id, day(at)", "at, event_id")
            .key("event_type, hour(at)", "event_id")
            .key("title_id", "platform")
            .build();

    /** An exchange's trades from a feed recorder, in bursts, with milliseconds since 1970 and padded decimals. */
    static final DataShape TRADES = new ShapeBuilder(
                    "trades", Exporter.FEED_RECORDER, RowOrder.byTime(5, 400, 1).inBursts(2.5))
            .column("venue text", row -> row.owner().pick("spot", "perpetual", "margin"))
            .column(
                    "symbol text",
                    row -> Integer.toString(14_000 + 79 * row.ownerRank, 36).toUpperCase(Locale.ROOT) + "-USD")
            .time()
            .column("trade_id bigint", row -> 4_380_000_000L + row.number)
            .column("price decimal", row -> BigDecimal.valueOf(10_000 * priceInTicks(row), 8))
            .column("quantity decimal", row -> BigDecimal.valueOf(1_000 * row.count(20_000, 2), 8))
            .column("side text", row -> row.chance(0.5) ? "buy" : "sell")
            .column("liquidation boolean", row -> row.chance(0.002))
            .key("symbol", "at, trade_id")
            .key("symbol, day(at)", "at")
            .key("symbol, hour(at)", "trade_id")
            .key("venue, symbol, side", "price, trade_id")
            .key("venue", "symbol")
            .build();

    /** Call records from a billing system, with every field quoted, local times with an offset, and phone numbers. */
    static final DataShape CALLS = new ShapeBuilder(
                    "calls",
                    Exporter.BILLING_SYSTEM,
                    RowOrder.byTime(31, 300_000, 8_000).lateBy(Duration.ofSeconds(90)))
            .column("record_id text", row -> "SW" + row.between(1, 7) + "-" + (200_000_000 + row.number))
            .column("caller text", row -> "+1" + row.owner().between(2_010_000_000L, 9_900_000_000L))
            .column("callee text", row -> "+1" + row.oneOfOwners(25).between(2_010_000_000L, 9_900_000_000L))
            .column("imsi text", row -> "00101" + row.owner().digits(10))
            .time()
            .column("duration int", row -> row.isAmong(0.72) ? row.count(85, 1.2) : 0L)
            .column("disposition text", row -> row.isAmong(0.72) ? "ANSWERED" : row.pick("NO ANSWER", "BUSY", "FAILED"))
            .column("cell_id text", row -> "001-01-" + row.oneOfOwners(4).between(10_000, 22_000))
            .column("network text", row -> row.pick("VoLTE", "VoNR", "VoWiFi", "3G"))
            .column("roaming boolean", row -> row.isAmong(0.03))
            .column(
                    "visited_network text",
                    row -> row.isAmong(0.03) ? row.oneOf(90, 2).digits(5) : null)
            .column("charge decimal", row -> BigDecimal.valueOf(row.isAmong(0.3) ? 125 * row.count(6, 1.2) : 0, 4))
            .key("caller", "at, record_id")
            .key("caller, day(at)", "at")
            .key("callee, month(at)", "at, caller")
            .key("cell_id, hour(at)", "at, record_id")
            .key("cell_id", "network")
            .build();

    static final List<DataShape> ALL = List.of(METERS, ORDERS, PLAYS, TRADES, CALLS);

    private ExportShapes() {}

    private static String email(Dice person) {
        return (person.name() + "." + person.name()).toLowerCase(Locale.ROOT) + person.between(1, 100) + "@"
                + person.pick("example.com", "mail.example.net", "example.org");
    }

    private static String street(Dice home) {
        return home.count(80, 1.3) + " " + home.name() + home.pick(" St, ", " Ave, ", " Road, ") + home.name();
    }

    private static Instant later(ExportRow row, double medianSeconds) {
        return row.at().plusNanos(row.count(medianSeconds * 1e9, 0.6));
    }

    /** Drifts slowly about the symbol's own level. */
    private static long priceInTicks(ExportRow row) {
        double drift = 1 + 0.03 * Math.sin(row.ownerRank + row.micros / 3e10);
        return Math.round(row.owner().logNormal(80_000, 2) * drift) + row.between(1, 5);
    }
}
