/// The names that dates are written with, in lower case.
enum DateWords {
    /// Minutes east of UTC. Where zones share a name, it goes to the one that feeds most often mean.
    static let zoneOffsets: [String: Int] = {
        let names: [Int: String] = [
            -600: "hst", -540: "akst hdt", -480: "pst akdt", -420: "mst pdt", -360: "cst mdt", -300: "est cdt cot pet",
            -240: "ast edt clt vet", -210: "nst", -180: "adt art brt clst uyt", -150: "ndt", -120: "brst",
            0: "z ut utc gmt wet", 60: "cet met mez bst west wat", 120: "cest mest mesz eet sast cat",
            180: "eest msk eat trt idt", 210: "irst", 240: "msd gst", 300: "pkt", 330: "ist", 345: "npt",
            420: "ict wib", 480: "awst hkt sgt pht myt wita", 540: "jst kst wit", 570: "acst", 600: "aest",
            630: "acdt", 660: "aedt", 720: "nzst", 780: "nzdt",
        ]
        return table(names.map { ($0.value, $0.key) })
    }()

    /// English, German, French, Spanish, Italian, Portuguese, Dutch, the Nordic languages, Polish, Turkish and Russian.
    static let months: [String: Int] = {
        let names: [String] = [
            "jan january januar jänner janv janvier ene enero gen gennaio janeiro januari "
                + "sty stycznia oca ocak янв января",
            "feb february februar fév févr février fevrier febrero febbraio fev fevereiro februari "
                + "lut lutego şub şubat фев февраля",
            "mar march mär märz mrz mars marzo março mrt maart marts marca mart мар марта",
            "apr april avr avril abr abril aprile kwi kwietnia nis nisan апр апреля",
            "may mai mayo mag maggio maio mei maj maja mayıs май мая",
            "jun june juni juin junio giu giugno junho cze czerwca haz haziran июн июня",
            "jul july juli juil juillet julio lug luglio julho lip lipca tem temmuz июл июля",
            "aug august aoû août aout ago agosto augustus augusti sie sierpnia ağu ağustos авг августа",
            "sep sept september septembre septiembre set settembre setembro wrz września eyl eylül сен сентября",
            "oct october okt oktober octobre octubre ott ottobre out outubro paź października eki ekim окт октября",
            "nov november novembre noviembre novembro lis listopada kas kasım ноя ноября",
            "dec december dez dezember déc décembre dic diciembre dicembre dezembro des desember "
                + "gru grudnia ara aralık дек декабря",
        ]
        return table(Array(zip(names, 1...)))
    }()

    private static func table(_ rows: [(names: String, value: Int)]) -> [String: Int] {
        Dictionary(rows.flatMap { row in row.names.split(separator: " ").map { (String($0), row.value) } }) { $1 }
    }
}
