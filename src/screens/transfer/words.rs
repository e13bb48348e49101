//! The words on the sheet for export and import.

crate::phrases! {
    Phrase;

    TransferIs: "一个文件带走两个游戏的设置、记录、地图、题集和未完成的对局。导入会把两边合并。", "One file holds the settings, records, maps, packs and unfinished rounds of both games. An import merges it with what is here.";
    AccountStays: "联机账号不在文件里。要带走它，在这里打开“炸飞机 → 联机 → 账号 → 管理”获取登录码，再到那边输入。", "Your online account is not in the file. To take it along, get a sign-in code here under Planes, Online, Account and Manage, and enter it there.";
    ImportOnDesktop: "导出的文件在“下载”文件夹里。导入会读取那里最新的一个，也可以把文件拖进窗口。", "Exports go to your Downloads folder. Import takes the newest one there, or drop a file on this window.";
    BrowserKeeps: "浏览器已同意保留记录，除非你清除网站数据。", "This browser has agreed to keep your records, unless you clear the site's data.";
    BrowserMayErase: "空间不足时，浏览器可能清除记录。", "This browser may erase your records when it runs short of room.";
    SafariErases: "使用 Safari 七天而未访问本站，记录会被清除。添加到主屏幕就不会：在 Safari 里导出，再到那里导入。", "Safari erases them after seven days of use without a visit. The game on the home screen keeps them: export in Safari, and import there.";
    Export: "导出", "Export";
    Import: "导入", "Import";
    PasteHere: "或在这里粘贴导出的文字", "Or paste an export here";

    Imported: "已导入：{0}", "Imported: {0}";
    NothingNew: "{0} 里没有新的内容。", "{0} has nothing new.";
    NewStars: "新增星星：{0}", "New stars: {0}";
    NewDailies: "新完成的每日挑战：{0}", "New dailies done: {0}";
    NewRatedRounds: "新增计等级分的局：{0}", "New rated rounds: {0}";
    NewBestStreak: "最佳连胜：{0}", "Best streak: {0}";
    NewRounds: "未完成的局，已更新：{0}", "Unfinished rounds brought up to date: {0}";
    NewMaps: "新增地图：{0}", "New maps: {0}";
    ChangedMaps: "改过或改名的地图：{0}", "Maps changed or renamed: {0}";
    DeletedMaps: "删除的地图：{0}", "Maps deleted: {0}";
    DoubledMaps: "两边都改过、各留一份的地图：{0}", "Maps changed on both sides, and kept twice: {0}";
    NewDraft: "草稿已存入“我的地图”", "The draft is now in My maps";
    NewPacks: "有变动的题集：{0}", "Packs added, changed or deleted: {0}";
    NewResults: "有变动的学生成绩：{0}", "Pupils' results added, changed or removed: {0}";
    NewMatches: "新增炸飞机对局：{0}", "New matches of Planes: {0}";
    NewUnfinishedMatches: "未完成的炸飞机对局：{0}", "Unfinished matches of Planes: {0}";
    NewTutorials: "已完成的教程：{0}", "Tutorials done: {0}";
    NewSettings: "设置：{0}", "Settings: {0}";
    Comma: "、", ", ";
    Language: "语言", "language";
    Sound: "声音", "sound";
    Motion: "动画", "motion";
    TextSize: "字号", "text size";
    Address: "分享网址", "address for links";
    Difficulty: "难度", "difficulty";
    Nickname: "昵称", "nickname";
    Avatar: "头像", "avatar";
    Opponent: "对手", "opponent";
    Temperament: "风格", "temperament";
    Learning: "记住我的习惯", "learning of habits";
    Limit: "每步限时", "time per move";
    Ticking: "计时", "clock";

    RoundsLeftOut: "有 {0} 局未完成的没有导入，例如连胜：这里已有一局在进行。", "Unfinished rounds left out, such as a streak, because one is under way here: {0}.";
    SavedBeside: "本设备上的 {0}它已原样保留，导入的内容另存一份。", "On this device, {0} It is kept as it is, and the import is saved beside it.";
    FileLeftOut: "{0}导出的文件里没有它。", "{0} The export leaves it out.";
    MatchesLeftOut: "导出的文件最大 {0} MB，所以没有最早的 {1} 局炸飞机。", "An export has at most {0} MB, so it leaves out the oldest matches of Planes: {1}.";
    NotImported: "没有导入。{0}", "Nothing was imported. {0}";
    NoExportIn: "{0} 里没有导出的文件。", "There is no export in {0}.";
}
