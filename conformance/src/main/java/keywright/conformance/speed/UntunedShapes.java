package keywright.conformance.speed;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Locale;

/** Exported files that are kept for measuring. Tune no code on them, so that they show the speed on new data. */
final class UntunedShapes {
    /** Chat messages from cqlsh's {@code COPY TO}, channel by channel, with timeuuids, prose and a set. */
    static final DataShape CHAT = new ShapeBuilder("chat", Exporter.CQLSH, RowOrder.byPartitionNewestFirst(365, 20))
            .column("channel_id uuid", row -> row.owner().uuid())
            .column("message_id timeuuid", ExportRow::timeuuid)
            .time()
            .column("author_id bigint", row -> row.oneOfOwners(12).between(1L << 58, 1L << 60))
            .column("body text", row -> row.words(7) + (row.chance(0.05) ? " 🙂" : ""))
            .column("edited boolean", row -> row.chance(0.04))
            .column("kind text", row -> row.chance(0.9) ? "text" : row.pick("image", "link", "file", "system"))
            .sparse("labels set<text>", 0.08, row -> row.pick("{'mention'}", "{'mention', 'thread'}", "{'pinned'}"))
            .key("channel_id", "message_id")
            .key("channel_id, month(at)", "message_id")
            .key("author_id", "at, message_id")
            .key("message_id", "channel_id")
            .build();

    /** Card payments from MySQL Workbench, with quoted times to the second, signed amounts and {@code NULL}. */
    static final DataShape PAYMENTS = new ShapeBuilder(
                    "payments",
                    Exporter.MYSQL_WORKBENCH,
                    RowOrder.byTime(180, 250_000, 10_000).lateBy(Duration.ofSeconds(2)))
            .column("txn_id bigint", row -> 7_300_000_000L + row.number)
            .column("account_no text", row -> row.owner().digits(12))
            .column("card_last4 text", row -> row.oneOfOwners(2).digits(4))
            .time()
            .column(
                    "amount decimal",
                    row -> row.isAmong(0.03)
                            ? row.amount(40, 1)
                            : row.amount(22, 1.2).negate())
            .column("txn_type text", row -> row.isAmong(0.03) ? "REFUND" : row.pick("POS", "ONLINE", "RECURRING"))
            .column("merchant text", row -> merchant(row.oneOf(120_000, 3)))
            .column("mcc int", row -> row.oneOf(280, 2).between(3_000, 9_000))
            .column("country text", row -> row.chance(0.93) ? "US" : row.pick("CA", "MX", "GB", "FR", "JP", "DE"))
            .sparse("auth_code text", 0.96, row -> row.hex(3).toUpperCase(Locale.ROOT))
            .sparse("risk_score int", 0.6, row -> row.rank(1_000, 20))
            .column("flagged boolean", row -> row.chance(0.004))
            .column("posted_on date", row -> row.isAmong(0.98) ? row.date().plusDays(row.between(1, 4)) : null)
            .key("account_no", "at, txn_id")
            .key("account_no, month(at)", "at")
            .key("merchant, day(at)", "at, txn_id")
            .key("txn_id", "account_no")
            .build();

    /** Taxi trips from pandas, roughly by time, with computed doubles of 16 digits, and counts that became floats. */
    static final DataShape TRIPS = new ShapeBuilder(
                    "trips", Exporter.PANDAS, RowOrder.byTime(60, 14_000, 6_000).lateBy(Duration.ofMinutes(12)))
            .column("trip_id text", row -> row.hex(8))
            .column("driver_id int", row -> 500_000 + row.ownerRank)
            .column("rider_id int", row -> row.oneOf(900_000, 2_000).between(1, 90_000_000))
            .time()
            .column("dropoff_at timestamp", row -> row.at().plusSeconds(row.count(750, 0.6)))
            .column("pickup_zone int", row -> 1 + row.rank(260, 8))
            .column("pickup_lat double", row -> Math.round(row.normal(41.88, 0.04) * 1e6) / 1e6)
            .column("pickup_lon double", row -> Math.round(row.normal(-87.66, 0.03) * 1e6) / 1e6)
            .sparse("passengers double", 0.96, row -> row.chance(0.7) ? 1.0 : 2.0 + row.rank(5, 1))
            .column("distance_km double", row -> row.logNormal(3.4, 0.8))
            .column("speed_kmh double", row -> row.logNormal(19, 0.35))
            .column("fare double", row -> row.count(28, 0.6) / 2.0)
            .column("tip double", row -> row.isAmong(0.65) ? row.count(280, 0.6) / 100.0 : 0.0)
            .column("payment text", row -> row.isAmong(0.75) ? "Credit Card" : row.pick("Cash", "Mobile", "No Charge"))
            .column("shared boolean", row -> row.chance(0.11))
            .key("driver_id", "at, trip_id")
            .key("rider_id", "at")
            .key("pickup_zone, day(at)", "at, trip_id")
            .key("trip_id", "at")
            .build();

    /** Support tickets saved by Excel, with American times to the minute, names, and notes that may span lines. */
    static final DataShape TICKETS = new ShapeBuilder("tickets", Exporter.EXCEL, RowOrder.byTime(1_095, 30_000, 30))
            .column("ticket text", row -> "INC" + (10_000_000 + row.number))
            .time()
            .column("company text", row -> company(row.owner()))
            .column("contact text", row -> person(row.oneOfOwners(15)))
            .column("agent text", row -> person(row.oneOf(400, 150)))
            .column("priority text", row -> row.pick("3 - Normal", "4 - Low", "2 - High", "1 - Critical"))
            .column("category text", row -> row.pick("Access", "Billing", "Hardware", "Network", "How-to", "Other"))
            .column("subject text", row -> row.words(5))
            .column("due date", row -> row.date().plusDays(row.between(1, 15)))
            .sparse(
                    "hours decimal",
                    0.85,
                    row -> BigDecimal.valueOf(25 * row.count(5, 1), 2).stripTrailingZeros())
            .column("escalated boolean", row -> row.chance(0.07))
            .sparse("rating int", 0.25, row -> 5 - row.rank(5, 1))
            .sparse(
                    "notes text",
                    0.2,
                    row -> row.words(9) + row.pick(".", ".", ".", ".\nCalled back.", " \"as before\""))
            .key("company", "at, ticket")
            .key("ticket", "at")
            .key("agent, month(at)", "at, ticket")
            .key("category, priority", "due, ticket")
            .build();

    /** A web server's own log, with seconds since 1970, IP addresses, paths, user agents, and dashes for gaps. */
    static final DataShape REQUESTS = new ShapeBuilder("requests", Exporter.WEB_SERVER, RowOrder.byTime(7, 400_000, 5))
            .time()
            .column("client_ip inet", row -> row.owner().address())
            .column("host text", row -> row.pick("www.example.com", "api.example.com", "static.example.com"))
            .column("method text", row -> row.chance(0.85) ? "GET" : row.pick("POST", "PUT", "OPTIONS", "DELETE"))
            .column("path text", row -> path(row.oneOf(1_000_000, 1)))
            .column("status int", row -> row.chance(0.87) ? "200" : row.pick("304", "404", "302", "401", "500"))
            .column("bytes_sent int", row -> row.count(4_000, 1.6))
            .column("request_time double", row -> BigDecimal.valueOf(row.count(25, 1.2), 3))
            .sparse("remote_user text", 0.3, row -> "u" + row.owner().digits(7))
            .column("request_id text", row -> row.hex(16))
            .column("user_agent text", row -> userAgent(row.owner()))
            .key("client_ip", "at, request_id")
            .key("host, hour(at)", "at, request_id")
            .key("path, day(at)", "at")
            .key("request_id", "at")
            .build();

    static final List<DataShape> ALL = List.of(CHAT, PAYMENTS, TRIPS, TICKETS, REQUESTS);

    private UntunedShapes() {}

    private static String merchant(Dice shop) {
        return shop.name() + shop.pick(" Market #", " Fuel #", " Cafe #", " Pharmacy #") + shop.between(1, 2_000);
    }

    private static String company(Dice firm) {
        return firm.name() + " " + firm.name() + firm.pick(" Ltd", " LLC", ", Inc.", " & Sons", " GmbH");
    }

    private static String person(Dice person) {
        return person.name() + " " + person.name();
    }

    private static String path(Dice page) {
        return page.pick("/products/", "/api/v2/items/", "/assets/img/", "/search?page=2&q=") + page.count(50_000, 2);
    }

    private static String userAgent(Dice client) {
        if (client.chance(0.3)) {
            return client.pick("okhttp/4.12.0", "python-requests/2.32.3", "curl/8.5.0");
        }
        return "Mozilla/5.0 (" + client.pick("Windows NT 10.0; Win64; x64", "Linux; Android 10; K", "X11; Linux x86_64")
                + ") AppleWebKit/537.36 (KHTML, like Gecko) Chrome/" + (132 - client.rank(30, 1))
                + ".0.0.0 Safari/537.36";
    }
}
