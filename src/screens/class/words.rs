//! The words on a teacher's screens.

crate::phrases! {
    Phrase;

    Comma: "、", ", ";
    RoundCount: "共 {0} 关", "{0} {0|round|rounds}";
    ReallyDelete: "确定删除？", "Really delete?";

    PastePack: "在这里粘贴链接或表格", "Paste a link or cells here";
    ChooseFile: "选择文件", "Choose a file";
    OpenIs: "可以是题集的链接或文件，也可以是一列地图码和名称。还可以把文件拖进来。", "It takes a pack's link or file, or a list of map codes and their names. You can also drop a file here.";
    NoChooser: "这台电脑没有选择文件的窗口。请把文件拖进来，或粘贴它的文字。", "This computer has no dialogue for files. Drop the file on this window, or paste its text.";
    NotOpened: "没有打开 {0}。{1}", "{0} was not opened. {1}";

    Title: "题集名称", "Title";
    AddRounds: "添加题目", "Add rounds";
    Fresh: "新题", "Fresh";
    Trail: "闯关", "Trail"; // bold
    MyMaps: "我的地图", "My maps"; // bold
    MoveUp: "上移", "Move up";
    MoveDown: "下移", "Move down";
    DeletePack: "删除题集", "Delete the pack";
    ResultsGoToo: "连同 {0} 名学生的成绩", "With the results of {0} {0|pupil|pupils}";
    RoundName: "给这一关起名", "Name this round";
    RemoveRound: "移出题集", "Take it out";
    RoundIsGone: "这一关已不在题集里。", "This round has left the pack.";
    InPackAs: "{0} · 已加入，第 {1} 关", "{0} · Added as round {1}";
    NoMaps: "在编辑器里保存的地图会列在这里。", "The maps that you keep in the editor are listed here.";
    NoSolution: "这张地图无解", "That map has no solution";
    Done: "完成", "Done"; // bold

    FreshRounds: "添加新题", "Fresh rounds"; // bold
    Question: "题型", "Question";
    Escape: "逃脱", "Escape";
    Catch: "捉贼", "Catch";
    Build: "架桥", "Build";
    Cut: "拆桥", "Cut";
    Idea: "招数", "Idea";
    AnyIdea: "不限", "Any";
    Lure: "引诱", "Lure";
    Tempo: "等着", "Tempo";
    Fork: "岔路", "Fork";
    Lasso: "绕圈", "Lasso";
    Herd: "驱赶", "Herd";
    Wait: "等候", "Wait";
    Retreat: "后退", "Retreat";
    Difficulty: "难度", "Difficulty";
    Easy: "简单", "Easy";
    Normal: "普通", "Normal";
    Hard: "困难", "Hard";
    Deep: "深局", "Deep";
    HowMany: "数量", "How many";
    Fewer: "少一关", "Fewer";
    More: "多一关", "More";
    Add: "添加 {0} 关", "Add {0} {0|round|rounds}"; // bold
    Added: "已添加 {0} 关", "Added {0} {0|round|rounds}";
    OnlySoManyFresh: "只找到 {0} 关，已添加。难度越高，招数越多。", "Only {0} could be found. Harder rounds have more ideas.";
    NoneFresh: "没有找到这样的新题。难度越高，招数越多。", "No such round was found. Harder rounds have more ideas.";

    SendIs: "用手机扫码，或把链接发到群里。", "Scan it with a phone, or send the link to a chat.";
    CopyLink: "复制链接", "Copy the link"; // bold
    LinkCopied: "链接已复制", "The link is copied";
    SaveFile: "存为文件", "Save as a file"; // bold
    TooLongForALink: "这个题集的链接会有 {0} 个字符，超过了 {1} 的上限。请发文件，或缩短名称。", "This pack's link would have {0} characters, and the limit is {1}. Send the file, or shorten the names.";
    NoAddress: "填上网页版游戏的网址，才有二维码和能直接打开的链接。否则对方要把链接粘贴到游戏里。", "A QR code needs the address of a site that holds this game. Without one, pupils paste the link into their game.";

    FourAPage: "每页 4 题", "4 a page";
    SixAPage: "每页 6 题", "6 a page";
    Booklet: "小册子", "Booklet";
    SheetIs: "练习纸：写上名字，按格子的标号写出路线。", "A worksheet, with a line for a name and labelled cells for writing a route.";
    BookletIs: "大地图，可以用两枚硬币在纸上玩。", "Large maps, to be played on the paper with two coins.";
    SaveRounds: "题目 PDF", "Rounds as PDF"; // bold
    SaveAnswers: "答案 PDF", "Answers as PDF";
    Pages: "共 {0} 页。", "It has {0} {0|page|pages}.";
    PrintedAsBoxes: "这些字没有字体，会印成方框：{0}", "No font has these, so they print as boxes: {0}";
    NoCodesInPrint: "在设置里填上分享网址，每道题就会带二维码。", "With an address for links in the settings, each round gets a QR code.";

    PasteResults: "在这里粘贴学生的成绩", "Paste pupils' results here";
    ResultsAre: "学生在题集里点“交作业”，把复制的文字发给你。整段聊天记录可以一起粘贴。", "Pupils press Hand in on the pack, and send you the text. Paste as many as you like, with the chat round them.";
    NoProof: "每份成绩都经过重放检查，但这无法证明是谁做的，也无法证明没用提示。", "Each result is checked by replaying it. That cannot prove who did the solving, or that no hint was used.";
    NoResultHere: "这段文字里没有成绩。成绩码以 hcr 开头。", "This text has no result. The code of one begins with hcr.";
    NewPupils: "新增 {0} 名学生。", "New pupils: {0}.";
    Replaced: "已换成更新的成绩：{0}。", "Replaced by a later result: {0}.";
    SolvedFewer: "{0} 的新成绩比原来少过 {1} 关。如果是重名或换了设备，请删除这份，再粘贴原来的。", "The later result of {0} solves {1} fewer. If it is from a namesake or another device, remove it and paste the earlier one again.";
    KnownResults: "{0} 份已有或较早，未改动。", "Known already or earlier: {0}.";
    FiledUnder: "题集“{0}”：{1}", "Under \"{0}\": {1}";
    MoreFaults: "另有 {0} 份未收录。", "Others that were left out: {0}.";
    StumpedMost: "难倒最多人的是{0}：{2} 人中有 {1} 人试过但没做出。", "Stumped most: {0}. Tried and not solved by {1} of {2}.";
    NobodyStumped: "{0} 名学生，没有人被难倒。", "{0} {0|pupil|pupils}, and no round has stumped anyone.";
    Legend: "方块是已过，× 是试过没做出。点名字可以看星数和走法。", "A block is solved, and × was tried. Pick a name for the stars and the moves.";
    FirstColumns: "这里只显示前 {0} 关，CSV 里有全部。", "This shows the first {0} rounds, and the CSV has all.";
    ExportCsv: "导出 CSV", "Export as CSV";
    PupilSolved: "{0}：已过 {1}/{2} 关", "{0}: solved {1} of {2}";
    HandedInAt: "{0} 提交。点一关可以复盘。", "Handed in {0}. Pick a round to review it.";
    SolvedIn: "{0} · {1} 步", "{0} · {1} {1|move|moves}";
    NotSolved: "× 没做出 · {0} 步", "× Not solved · {0} {0|move|moves}";
    NotTried: "没试", "Not tried";
    RemoveResult: "删除这份成绩", "Remove this result";
    ResultIsGone: "这份成绩已被删除。", "This result has been removed.";
}
