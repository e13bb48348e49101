//! Why a text is no pack. The tools print these after a colon, so none has a capital or a last stop.

crate::phrases! {
    /// The places and the causes of faults in a pack's file.
    Reading;

    AtLine: "第 {0} 行：{1}", "line {0}: {1}";
    InArray: "第 {0} 行，第 {1} 关：{2}", "line {0}, round {1}: {2}";
    MayBeTitle: "{0}。如果这一行是标题，请在开头加上 #", "{0}. If the line is a title, begin it with #";

    Empty: "文件是空的", "the file is empty";
    NoRounds: "文件里没有关卡", "the file holds no rounds";
    Unreadable: "无法读取文件（{0}）", "{0}";
    FileTooLarge: "文件超过了 {0} MiB 的上限", "the file is larger than the limit of {0} MiB";
    TooManyRounds: "一个题集最多有 {0} 关", "a pack has at most {0} rounds";
    LineTooLong: "这一行超过了 {0} KiB", "the line is over {0} KiB";

    NotUtf8: "这不是 UTF-8 文本，可能是 GBK 等其他编码。请粘贴它的单元格，或另存为“CSV UTF-8”",
        "this is not text in UTF-8, but in another encoding such as GBK. Paste its cells, or save it as CSV UTF-8";
    NotText: "这不是 UTF-8 文本，可能是旧版工作簿、图片或 UTF-16 文件。请粘贴它的单元格，或另存为“CSV UTF-8”",
        "this may be an old workbook, a picture, or UTF-16 with no byte order mark. Paste its cells, or save it as CSV UTF-8";
    Workbook: "这是 Excel 工作簿或其他压缩文件。请粘贴它的单元格，或另存为“CSV UTF-8”",
        "this is an Excel workbook, or another zipped file. Paste its cells, or save it as CSV UTF-8";
    Catalogue: "这是题库文件，不是题集。可以用 tools export 把它做成题集",
        "the file is no pack: `tools export` makes a pack of a catalogue";
    Export: "这是导出的游戏记录，不是题集。请在“设置”的“导出与导入”中打开，或使用 hex-chase --import",
        "this is an export of the game's records, not a pack. Open it in Settings, Export and import, or with `hex-chase --import`";
    Account: "这是炸飞机账号的数据，不是题集。它只供查看和保存，不用导入",
        "this is the data of an account of Planes, not a pack. It is yours to read and keep, and the game does not open it";
    Printout: "这是用来打印的 PDF，不是题集。请改用题集的文件或链接",
        "this is a PDF to print, not a pack. Use the pack's own file or link";
    Results: "这是学生的成绩，不是题集。请在游戏中打开题集的“成绩”，在那里添加",
        "these are pupils' results, not a pack. Add them to the pack's Results in the game";

    NoRound: "这里应有一关：地图码、链接或 JSON。备注请以 # 开头",
        "expected a round: a map code, a link or JSON. A remark begins with #";
    Several: "这一行有不止一关", "there is more than one round on this line";
    BareSeed: "seed 需要难度：请写成 ?seed=7&difficulty=hard 这样的链接，或使用表头为“种子”和“难度”的两列",
        "a seed needs its difficulty, in a link such as ?seed=7&difficulty=hard or in columns headed Seed and Difficulty";
    NoSureEscape: "这张地图没有必胜的逃法", "the map has no sure escape";
    NoCatch: "这道捉贼题无解", "the catch has no solution";
    NoBuild: "这道架桥题无解", "the build has no solution";
    NoCut: "这道拆桥题无解", "the cut has no solution";

    RowWithoutRound: "这一行没有地图码、链接或 seed。如果它是备注，请在开头加上 #",
        "the row has no map code, link or seed. If it is a remark, begin it with #";
    TooManyCells: "这一行的单元格比表头多。含有分隔符的单元格要加双引号",
        "the row has more cells than the header. Put double quotes round a cell that holds the separator";
    TwoColumns: "表头有两列 seed 或两列难度", "the header has two columns of seeds or of difficulties";
    OpenQuote: "单元格开头的双引号没有配对", "a cell opens with a double quote that is not closed";
    BadSeed: "seed“{0}”不是 0 到 4294967295 的整数", "the seed \"{0}\" is not a whole number from 0 to 4294967295";
    BadDifficulty: "seed 的难度应为简单、普通或困难，而不是“{0}”",
        "the seed's difficulty must be easy, normal or hard, not \"{0}\"";

    NotACode: "这不是地图码：地图码以 m1 或 m2 开头，共 {0} 个字符",
        "this is not a map code: one begins with m1 or m2 and has {0} characters";
    CodeNewer: "地图码的版本是 {0}：它输错了，或来自更新的版本",
        "the map code has version {0}: it is mistyped, or from a newer release";
    CodeCharacter: "地图码输错了：第 {1} 个字符不可能是 {0}",
        "the map code is mistyped: no code has {0} as its character {1}";
    CodeCutShort: "地图码不完整：应有 {1} 个字符，只有 {0} 个", "the map code is cut short: it has {0} of its {1} characters";
    CodeTooLong: "地图码太长：超过了 {0} 个字符", "the map code is too long: it has more than {0} characters";
    CodeMistyped: "地图码输错了：校验不符", "the map code is mistyped: its check does not match";
    CodeWithoutRound: "这个地图码里没有可玩的关卡", "the map code holds no round";

    LinkWithoutRound: "链接里没有关卡", "the link names no round";
    LinkCutShort: "链接不完整：缺少结尾", "the link is cut short: its end is missing";
    LinkMisspelt: "链接里的 difficulty 拼错了", "the link's `difficulty` is misspelt";
    LinkDifficulty: "链接里的难度应为 easy、normal 或 hard", "the link's difficulty must be easy, normal or hard";
    LinkSeed: "链接里的 seed 不是 0 到 4294967295 的整数", "the link's seed is not a whole number from 0 to 4294967295";
    LinkDamaged: "链接有误（{0}）", "{0}";

    PackCutShort: "题集链接不完整：缺少结尾。请重新复制整个链接",
        "the pack's link is cut short: its end is missing. Copy the whole link again";
    PackDamaged: "题集链接已损坏：校验不符。请重新复制整个链接",
        "the pack's link is damaged: its check does not match. Copy the whole link again";
    PackNewer: "题集链接输错了，或来自更新的版本", "the pack's link is mistyped, or from a newer release";
    PackTooLong: "题集链接超过了 {0} KiB。请改用题集的文件", "the pack's link is over {0} KiB. Use the pack's file";

    Json: "这一关的 JSON 有误（{0}）", "{0}";
    JsonTooLarge: "这一关超过了 {0} MiB 的上限", "the round passes the limit of {0} MiB";
    NoObject: "这里应有一关：以左花括号开头的 JSON 对象", "expected a round, as a JSON object";
    ArrayCutShort: "数组不完整：缺少 ]", "the array is cut short: it has no ]";
    NoComma: "第 {0} 关之后应有逗号或 ]", "expected a comma or ] after round {0}";
    MapTooWide: "地图放不进七格宽的六边形", "the map does not fit on the hexagon that is seven cells across";
}
