//! The words on the chase's screens.

crate::phrases! {
    Phrase;

    Goal: "引开官兵，带小偷沿着木桥逃到城门。", "Lure the guard away and lead the thief over the bridges to the gate.";

    Easy: "简单", "Easy"; // bold
    Normal: "普通", "Normal"; // bold
    Hard: "困难", "Hard"; // bold
    EasyGuard: "官兵常走神：40% 横走一步，不靠近你", "The guard strays 40%: sideways, not closer";
    NormalGuard: "官兵偶尔走神：15% 横走一步，不靠近你", "The guard strays 15%: sideways, not closer";
    HardGuard: "官兵从不走神：每一步都逼近", "The guard never strays: he always closes in";

    SeedPlaceholder: "输入 seed，留空则随机", "Seed (empty for a random round)";
    SeedHint: "相同的 seed 总是同一局。也可粘贴地图码。", "Same seed, same round. A map code works too.";
    SeedNoDigits: "seed 里没有数字", "The seed has no digits";
    SeedTooLong: "seed 太长：最多 {0} 个字符", "Too long: a seed has at most {0} {0|character|characters}";
    SeedTooLarge: "seed 太大：最大为 {0}", "Too large: the largest seed is {0}";
    SeedNegative: "seed 不能是负数", "A seed cannot be negative";
    SeedFraction: "seed 必须是整数，不能是小数", "A seed is a whole number, not a fraction";
    SeedGrouping: "seed 的数字只能每三位一组", "Digits may be grouped only in threes";
    SeedNotDigits: "seed 只能是数字，不能有字母或符号", "A seed has only digits, no letters or signs";

    BadLink: "链接有误 · {0}", "Bad link · {0}";
    LinkTooLong: "链接太长：最多 {0} 个字符", "Too long: at most {0} {0|character|characters}";
    LinkRepeats: "{0} 有两个不同的值", "It has two values for {0}";
    LinkCutShort: "链接不完整，结尾被截断了", "It is cut short: its end is missing";
    LinkSeveral: "里面不止一个链接", "There is more than one link";
    LinkNoSeed: "缺少 seed", "It has no seed";
    LinkDifficulty: "难度应为 easy、normal 或 hard", "The difficulty is easy, normal or hard";
    LinkLanguage: "语言应为 zh 或 en", "The language is zh or en";
    LinkGame: "游戏应为 chase 或 planes", "The game is chase or planes";
    LinkTwoRounds: "不能同时有 seed 和 map", "It has both a seed and a map";
    MovesTooMany: "步数太多：最多 {0} 步", "Too many moves: at most {0}";
    MoveNotAKey: "第 {0} 步不是 w e a d z x 之一", "Move {0} is not one of w e a d z x";
    MoveNotLinked: "第 {0} 步没有木桥可走", "Move {0} follows no bridge";
    MoveOntoGuard: "第 {0} 步被官兵挡住", "Move {0} runs into the guard";
    MoveAfterEnd: "第 {0} 步之前本局已结束", "Move {0} comes after the round's end";

    NotAMapCode: "这不是地图码", "That is not a map code";
    MapVersion: "地图码有误，或来自更新的版本", "The map code is mistyped, or from a newer version";
    MapCharacter: "地图码的第 {0} 个字符有误", "Character {0} of the map code is mistyped";
    MapCutShort: "地图码不完整：只有 {0} 个字符", "The map code is cut short at {0} {0|character|characters}";
    MapTooLong: "地图码太长", "The map code is too long";
    MapCheck: "地图码有误：校验不符", "The map code is mistyped: its check fails";
    MapNoRound: "地图码里的地图不完整，无法开局", "The map of this code cannot be played";
    MapSeveral: "里面不止一个地图码", "There is more than one map code";
    MapNoEscape: "这张地图没有必胜走法", "This map has no sure escape";

    Start: "开始游戏", "Start game"; // bold
    Retry: "重试", "Retry"; // bold
    NewRound: "新一局", "New round";
    PlayAgain: "重新开始", "Next round"; // bold
    Undo: "悔棋", "Undo";
    Hint: "提示", "Hint";
    GoBack: "退回", "Go back"; // bold
    Share: "分享", "Share";
    Sketch: "推演", "Sketch";
    GiveUp: "放弃", "Give up";
    Edit: "编辑", "Edit"; // bold
    Begin: "开始闯关", "Learn to play"; // bold
    Continue: "继续闯关", "Continue"; // bold
    NextRound: "下一局", "Next round"; // bold
    GoOn: "继续", "Go on"; // bold
    More: "更多", "More"; // bold

    Wins: "成功次数：{0}", "Wins: {0}"; // bold
    Seed: "当前 seed：{0}", "Seed: {0}";
    SharedMap: "分享的地图", "Shared map";
    Progress: "{0} · 已走 {1} 步 · 目标 {2} 步", "{0} · Moves {1} · Par {2}";

    GuardClosingIn: "官兵逼近中", "Guard closing in"; // bold
    Surrounded: "已被包围", "Surrounded"; // bold
    AtTheGate: "已到城门", "At the gate"; // bold
    RoundOver: "本局结束", "Round over"; // bold

    HowToMove: "点击亮起的格子，或按 {0}", "Pick a lit cell, or press {0}";
    HowToTap: "点击亮起的格子移动", "Tap a lit cell to move";
    HowToPress: "按 {0} 移动", "Press {0} to move";
    HowToSketch: "从小偷身上拖出一条路线，先推演一下", "Drag from the thief to sketch a route";
    HowToSketchByKey: "按 P 先推演一条路线", "Press P to sketch a route";
    OtherKeys: "U 悔棋 · H 提示 · P 推演 · K 规则与按键", "U undo · H hint · P sketch · K rules and keys";
    HowToPoint: "指向亮起的格子，看官兵会怎么走", "Point at a lit cell to see where he may go";
    HowToHold: "长按亮起的格子，看官兵会怎么走", "Hold a lit cell to see where he may go";
    HowToAim: "按 ← → 看官兵会怎么走", "Press ← → to see where he may go";
    FirstTryCounts: "只算第一次：输、提示或放弃都算失败", "Only the first try counts. A loss, a hint or giving up is a miss.";
    NoUndoHere: "这个模式不能悔棋", "There is no Undo in this mode";
    GivenUp: "已放弃。可以继续练习这一局", "Given up. You can play on for practice";
    NotLinked: "只能移动到相邻格", "You can only move to a linked cell";
    NoBridge: "只能移动到相邻格：那里没有木桥", "You can only move to a linked cell: no bridge there";
    GuardInTheWay: "官兵挡住了去路", "The guard is in the way";
    GuardMissed: "好险，官兵扑空了！", "Close one: the guard missed you!";

    Escaped: "成功逃脱！", "You escaped!"; // bold
    SomeoneEscaped: "有人成功逃脱！", "Someone escaped!"; // bold
    Challenge: "来挑战吧", "A challenge"; // bold
    CanYouToo: "用了 {0} 步，你也来试试？", "It took {0} {0|move|moves}. Can you do it?";
    PlayItYourself: "从头开始玩", "Play from the start"; // bold
    Caught: "你被抓住了", "You were caught"; // bold
    Trapped: "你已无路可走", "You have no way out"; // bold
    EscapedIn: "用了 {0} 步 · 目标 {1} 步", "In {0} {0|move|moves} · Par {1}";
    EscapedBelowBest: "用了 {0} 步 · 目标 {1} 步 · 最佳 {2}", "In {0} {0|move|moves} · Par {1} · Best {2}";
    SureEscape: "这一局有 {0} 步的必胜走法", "A sure escape takes {0} {0|move|moves}";
    StarSolved: "逃脱", "Escape";
    StarPar: "不超目标", "Within par";
    StarNoHint: "未用提示", "No hint";

    UpLeft: "向左上", "up-left";
    UpRight: "向右上", "up-right";
    Left: "向左", "left";
    Right: "向右", "right";
    DownLeft: "向左下", "down-left";
    DownRight: "向右下", "down-right";

    MayAnswer: "官兵可能的走法及概率", "Where the guard may go, with the odds";
    MayCatch: "走这里有 {0}% 的概率被抓", "Danger: {0}% chance of being caught";
    NothingToUndo: "已经在起点了", "You are at the start";
    WentOn: "本局已在另一个窗口继续", "This round went on in another window";

    Sketching: "推演中", "Sketching"; // bold
    SketchBegins: "画一条路线，官兵的影子会全力应对", "Trace a route. His ghost answers as well as he can";
    SketchGoesOn: "已推演 {0} 步", "Moves sketched: {0}";
    SketchForks: "已推演 {0} 步，他也可能走到“?”处", "Moves sketched: {0}. A ? marks where else he may go";
    SketchEscapes: "这样走，{0} 步到城门", "This reaches the gate. Moves: {0}";
    SketchFails: "这样走，第 {0} 步会输", "This loses at move {0}";
    SketchIsFull: "最多推演 {0} 步", "A sketch has at most {0} {0|move|moves}";
    StepBack: "退一步", "Step back";
    WalkIt: "照此走", "Walk it"; // bold
    WentElsewhere: "官兵走了另一条路，先停一下", "He went another way, so you stop here";

    MoveOf: "{0}：第 {1}/{2} 步", "{0}: move {1} of {2}"; // bold
    SolutionName: "解法", "Solution"; // bold
    Pause: "暂停", "Pause";
    Solution: "看解法", "Solution";
    OwnMoves: "我的走法", "My moves";
    PlayFromHere: "从这步接着玩", "Play from here";

    SharedMoves: "{0} 用了 {1} 步 · 目标 {2} 步", "{0} Moves {1} · Par {2}";
    SharedStreakOver: "连胜止于 {0}", "Streak ended at {0}";
    SharedLoss: "这一局我没能逃脱 · 目标 {0} 步", "I did not escape this round · Par {0}";

    Tutorial: "新手教程", "Tutorial"; // bold
    TutorialIs: "四节小课", "Four short lessons";
    EditorIs: "画一张自己的地图", "Draw a map of your own";
    PlanesIs: "另一款游戏", "A second game";
    LessonOf: "教程 {0}/{1}", "Tutorial {0}/{1}";
    NextLesson: "下一课", "Next lesson"; // bold
    Skip: "跳过", "Skip";
    Bridges: "木桥", "Bridges";
    BridgesOpening: "把小偷带到金色的城门。{0}。", "Lead the thief to the golden gate. {0}.";
    BridgesLater: "两格挨着还不够，有木桥才能走。", "Touching is not enough: only a bridge leads to the next cell.";
    BridgesLearnt: "你每走一步，官兵也走一步", "He takes a step for each of yours";
    TheGuard: "官兵", "The guard";
    GuardOpening: "这个官兵每步都朝你走。{0}。", "This guard always steps towards you. {0}.";
    GuardLater: "别停在他过一座桥就能到的格子。", "Never stop just one bridge away from him.";
    GuardLearnt: "最短的路不一定稳妥", "The shortest way may not be safe";
    TheLure: "引诱", "The lure";
    LureOpening: "两条路他都守得住。先{0}走，把他引过来。", "He covers both ways. First go {0}, to draw him out.";
    LureTaken: "现在掉头，从另一边绕过去。", "Now turn back, and run round the other way.";
    LureAhead: "别停，沿着环路跑在他前面。", "Keep ahead of him, all the way round the loop.";
    LureBehind: "他已经落在你身后，快去城门！", "He is behind you now. Run for the gate!";
    LureLearnt: "每一局都有必胜走法", "Every round has a sure escape";
    Straying: "走神", "Straying";
    StrayOpening: "这个官兵会走神：横走一步，不靠近你。{0}。", "This guard may stray: he steps sideways, not closer. {0}.";
    StraySeen: "他走神了，这一步没有逼近你！不过别指望他。", "He strayed, and came no closer! But do not count on that.";
    StrayLater: "选一条他怎么走都拦不住的路。", "Take a way that is safe whatever he does.";
    StrayLearnt: "必胜走法不靠运气", "A sure escape needs no luck";
    StartTrail: "开始闯关", "Start the trail"; // bold
    LessonAstray: "这样就没有必胜走法了，用“悔棋”退一步。", "That way has no sure escape. Undo takes a move back.";

    Trail: "闯关", "Trail"; // bold
    TrailIs: "一夜，一城，九十六关", "One night, one city, 96 rounds";
    Lure: "引诱", "Lure"; // bold
    Tempo: "等着", "Tempo"; // bold
    Fork: "岔路", "Fork"; // bold
    Lasso: "绕圈", "Lasso"; // bold

    Deep: "深局", "Deep"; // bold
    RatedPlay: "等级赛", "Rated play"; // bold
    RatedPlayIs: "难度随你的水平而定", "Rounds that match your skill";
    PracticeOf: "专练：{0}", "Practice: {0}";
    YourRating: "你的等级分 {0}", "Your rating {0}"; // bold
    RatedWin: "成功 · 你的等级分 {0}（{1}）", "Won · Your rating {0} ({1})";
    RatedMiss: "首次失败 · 等级分 {0}（{1}）", "First try missed · Rating {0} ({1})";
    MissedRounds: "错题 {0}", "Missed {0}";
    MissedRound: "错题", "Missed";
    MissedLeft: "还有 {0} 道错题", "Missed rounds left: {0}";
    MissedStays: "用了提示，它仍是错题（共 {0} 道）", "With a hint, it stays among your {0} missed";

    Daily: "每日挑战", "Daily"; // bold
    DailyAt: "每日·{0}", "Daily {0}";
    MoreDailies: "其他挑战", "More dailies"; // bold
    DailyAbout: "{0} 周{1} · 所有人同一题", "{1} {0} · The same for everyone";
    ShortDailies: "另有三局小题", "Three quicker rounds";
    AtFirstTry: "一次成功！", "At the first try!";
    Setbacks: "失败 {0} 次 · 提示 {1} 次", "Failed tries: {0} · Hints: {1}";
    DailyFresh: "还没玩", "Not played";
    DailyTried: "未完成", "Not solved";
    DailyLeft: "{0} {1} · 继续", "{0} {1} · Go on";
    FirstResultStands: "这是重玩：成绩仍是第一次的 {0}", "A replay: your first result, {0}, stands";
    DailyIs: "今天：{0}", "Today: {0}";
    DailyInARow: "{0} · 连续 {1} 天", "{0} · Day {1}";
    TodayCanCount: "已连续 {0} 天。今天过任意一局，就再加一天。", "Days in a row: {0}. Solve any one today to add a day.";
    TodayCounts: "今天已计入。已连续 {0} 天。", "Today counts. Days in a row: {0}.";
    DayCounts: "这一天已计入连续天数。", "This day counts towards your days in a row.";
    DayCanCount: "今天过了“{0}”，这一天仍可计入连续天数。", "Solve “{0}” today, and this day still counts towards your days in a row.";
    NextDailyIn: "{0} 小时 {1} 分后更新", "Next dailies in {0} h {1} min";
    LateDaily: "补玩可以得星，但不计入连续天数。", "This day earns stars, but no longer counts towards your days in a row.";
    Calendar: "日历", "Calendar"; // bold
    Months: "{0} 年 1 月,{0} 年 2 月,{0} 年 3 月,{0} 年 4 月,{0} 年 5 月,{0} 年 6 月,{0} 年 7 月,{0} 年 8 月,{0} 年 9 月,{0} 年 10 月,{0} 年 11 月,{0} 年 12 月", "January {0},February {0},March {0},April {0},May {0},June {0},July {0},August {0},September {0},October {0},November {0},December {0}";
    Weekdays: "一 二 三 四 五 六 日", "Mon Tue Wed Thu Fri Sat Sun";
    CountsForRun: "这一天计入连续天数", "This day counts towards days in a row";
    RunFigures: "已连续 {0} 天 · 最长 {1} 天", "Days in a row: {0} · Best: {1}";
    DailyFigures: "玩过 {0} 局 · 完成 {1} 局 · 三星 {2} 局", "Played {0} · Solved {1} · Three stars {2}";

    Streak: "连胜", "Streak"; // bold
    StreakIs: "一局比一局难，失手即止", "Ever harder, until the first miss";
    StreakOf: "连胜 {0}", "Streak {0}";
    StreakAbout: "一局比一局难。没有悔棋；输、提示或放弃，连胜即止。", "Each round is harder than the last. There is no Undo, and a loss, a hint or giving up ends the streak.";
    StreakLength: "连胜 {0} · 最佳 {1}", "Streak {0} · Best {1}"; // bold
    BestStreak: "最佳连胜：{0}", "Best streak: {0}";
    StreakOver: "连胜止于 {0} · 最佳 {1}", "Streak ended at {0} · Best {1}";
    StartStreak: "开始连胜", "New streak"; // bold
    ResumeStreak: "继续连胜", "Go on"; // bold

    Packs: "题集", "Packs"; // bold
    PacksAre: "出题、发给学生、收成绩", "Rounds for a class or a friend";
    NoPacksYet: "题集是你选的一组题。一个链接就能发出去，也可以打印，再看谁做出了哪些。", "A pack is a list of rounds that you choose. Send it in one link or print it, and see who solved what.";
    NewPack: "新题集", "New pack";
    PackNumber: "题集 {0}", "Pack {0}";
    ToPack: "题集", "Pack"; // bold
    PackSolved: "已过 {0}/{1} 关", "Solved {0}/{1}";
    PackDone: "这个题集全部过关！", "You have solved the whole pack!";
    PlayRound: "开始第 {0} 关", "Play round {0}"; // bold
    PlayPackAgain: "从头再玩", "Play it again";
    RoundOf: "第 {0}/{1} 关", "Round {0}/{1}";
    AddRounds: "添加题目", "Add rounds"; // bold
    PlusPack: "+ 题集", "+ Pack";
    AddToPack: "加入题集", "Add to a pack"; // bold
    RoundCount: "{0} 关", "{0} {0|round|rounds}";
    HasItAlready: "已加入", "Has it";
    AddedAs: "已加入题集，是第 {0} 关", "Added to the pack as round {0}";
    HandIn: "交作业", "Hand in"; // bold
    HandInIs: "复制一段文字发给老师，里面有你的名字和走法。", "Copy a text with your name and moves, and send it to your teacher.";
    YourName: "你的名字", "Your name";
    NameFirst: "请先填写名字", "Give your name first";
    NothingTried: "还没有在这里做过题", "You have tried no round here yet";
    CopyResult: "复制成绩", "Copy my result"; // bold
    ResultCopied: "已复制，去粘贴给老师吧", "Copied: paste it to your teacher";
    Unproven: "有 {0} 关没有留下走法，再做一遍才能交。", "Solved rounds whose moves were not kept: {0}. Solve them again to hand them in.";
    PupilsMoves: "学生的走法", "Pupil's moves";
    BadPackLink: "题集链接有误 · {0}", "Bad pack link · {0}";
    PackDamaged: "校验不符，请重新复制", "It is damaged: copy it again";
    PackNewer: "输入有误，或来自更新的版本", "It is mistyped, or from a newer version";
    GoesElsewhere: "这段文字请粘贴到“更多 → 题集 → 打开题集”", "Paste that under More, Packs and Open a pack";

    RuleMove: "小偷每回合过一座木桥，走到城门即胜。", "Cross one bridge a turn. Reach the gate to win.";
    RuleGuard: "官兵随后逼近一步。简单和普通的官兵会走神：横走一步，距离不变。长按格子可看概率。", "The guard then steps closer. Below Hard he may stray: a step that keeps his distance. Hold a cell for his odds.";
    RuleLoss: "被官兵抓住，或唯一的路被他堵住，即负。", "You lose if he steps on you, or blocks your only bridge.";
    RulePar: "每局都能在目标步数内逃脱，无论官兵怎么走。", "Every round can be won within par, whatever he does.";
    RuleStars: "★ 逃脱 · ★ 不超目标 · ★ 未用提示", "★ Escape · ★ Within par · ★ No hint";
    RuleSketch: "从小偷身上拖出路线，可以先推演一遍。", "Drag from the thief to sketch a route before you walk it.";
    KeyHintSketch: "提示 · 推演", "Hint · Sketch";
    KeyMove: "移动", "Move";
    KeyMoveByPad: "用数字小键盘移动", "Move by number pad";
    KeyAim: "看应对 · 选桥", "See replies · Pick a bridge";
    KeyRetryNew: "重试 · 新一局", "Retry · New round";
    KeyReviewShare: "复盘 · 分享", "Review · Share";
    KeyInReview: "复盘中：失误 · 解法 · 接着玩", "In review: mistakes · solution · play on";
    KeySoundLanguage: "声音 · 语言", "Sound · Language";
    KeyMenuRules: "菜单 · 本页", "Menu · This page";
    KeyButtons: "选择 · 按下按钮", "Pick · Press a button";
}

crate::phrases! {
    /// The words of the editor and of the player's own maps.
    Making;

    Editor: "编辑器", "Editor";
    Cells: "格子", "Cells";
    Bridges: "木桥", "Bridges";
    Thief: "小偷", "Thief";
    Guard: "官兵", "Guard";
    Gate: "城门", "Gate";
    CellsTip: "拖动可画出格子和木桥。点一下可添加或删除。", "Drag to draw cells and bridges. Tap to add or remove one.";
    BridgesTip: "点两格之间，或从一格划到邻格，可搭桥或拆桥。", "Tap between two cells, or drag across, to build or remove a bridge.";
    PieceTip: "点一个格子，把它放在那里。", "Tap a cell to put the piece there.";
    KeysTip: "方向键移动 · 空格使用工具 · C B T G O 换工具 · Q 换题型 · U 撤销 · Y 重做", "Arrows move · Space uses the tool · C B T G O pick one · Q question · U undo · Y redo";
    SolutionTip: "金线是小偷的走法，红线是官兵最难缠的应对。", "Gold is the thief's way, and red the guard's most stubborn answer.";
    Undo: "撤销", "Undo";
    Redo: "重做", "Redo";
    Solution: "解法", "Solution";
    Deepen: "加深", "Make it deeper";
    Stop: "停止", "Stop"; // bold
    Keep: "保存", "Keep";
    TryIt: "试玩", "Try it"; // bold

    EmptyMap: "空白地图", "An empty map"; // bold
    HowToBegin: "先画出格子和木桥，再放上小偷、官兵和城门。", "Draw cells and bridges. Then place the thief, the guard and the gate.";
    NotPlayable: "还不能玩", "Not playable yet"; // bold
    Missing: "还缺{0}。", "Missing: {0}. ";
    CutOff: "有 {0} 个格子（×）没有桥连通。", "Cells that need a bridge (×): {0}.";
    Comma: "、", ", ";
    TheThief: "小偷", "the thief";
    TheGuard: "官兵", "the guard";
    TheGate: "城门", "the gate";
    NoEscape: "没有必胜走法", "No sure escape"; // bold
    GuardHolds: "官兵总能拦住小偷。加一条环路，或挪动棋子。", "The guard can always stop the thief. Add a loop, or move a piece.";
    SureEscape: "必胜 · 目标 {0} 步", "Sure escape · Par {0}"; // bold
    JustRun: "直奔城门即可。", "The thief can simply run. ";
    SightOfOne: "看一步就够了。", "Seeing 1 move ahead is enough. ";
    SightOf: "要想到 {0} 步以后。", "A player must see {0} {0|move|moves} ahead. ";
    NoIdeas: "不需要招数。", "It needs no trick.";
    IdeasAre: "招数：{0}。", "Ideas: {0}.";

    TooManyCells: "一张地图最多 {0} 个格子", "A map has at most {0} {0|cell|cells}";
    CellTaken: "小偷不能和官兵或城门在同一格", "The thief cannot share a cell with the guard or the gate";
    NothingToUndo: "没有可撤销的", "There is nothing to undo";
    NothingToRedo: "没有可重做的", "There is nothing to redo";
    FinishItFirst: "地图还不能玩，先把缺的补上", "The map is not playable yet";
    NeedsEscape: "要先有必胜走法", "It needs a sure escape first";
    DraftIsBehind: "撤销可回到刚才的草稿", "Undo brings your last draft back";

    Deepening: "正在加深…", "Making it deeper…"; // bold
    Searching: "还没有找到更深的。", "Nothing deeper so far.";
    DeepestSoFar: "目前最深的要想到 {0} 步以后。", "In the deepest so far, a player must see {0} {0|move|moves} ahead.";
    Deepened: "现在要想到 {0} 步以后。撤销可还原。", "Now a player must see {0} {0|move|moves} ahead. Undo takes it back.";
    NothingDeeper: "没有找到更深的，地图未变。可以再试。", "Nothing deeper was found, so the map is as it was.";

    MyMaps: "我的地图", "My maps"; // bold
    MyMap: "自制地图", "My map"; // bold
    NewMap: "新地图", "New map"; // bold
    GoOnWithDraft: "继续编辑", "Go on editing"; // bold
    FromLastRound: "编辑上一局", "From the last round";
    NoMapsYet: "画一张自己的地图，游戏会边画边评。保存的地图会列在这里。", "Draw a map of your own, and the game grades it as you go. The maps that you keep are listed here.";
    CellsAndGuard: "{0} 格 · {1}", "Cells: {0} · {1}";
    MakePack: "全部做成题集", "Make a pack of them";
    MapsLeftOut: "有 {0} 张地图无解，未加入。", "Maps left out for having no solution: {0}.";
    KeepThisMap: "保存地图", "Keep this map"; // bold
    ImportedDraft: "导入的草稿", "Imported draft";
    NameIt: "给它起个名字。", "Give it a name.";
    Name: "名字", "Name";
    NameSaved: "名字已保存", "The name is saved";
    MapNumber: "地图 {0}", "Map {0}";
    BeganAs: "这份草稿改自“{0}”。", "This draft began as “{0}”.";
    Replace: "替换原图", "Replace that map"; // bold
    SaveAsNew: "另存一张", "Save as a new map"; // bold
    ListIsFull: "最多保存 {0} 张地图，请先删除一张。", "The list holds {0} {0|map|maps}. Delete one to make room.";
    Kept: "已存入我的地图", "Kept in My maps";
    Play: "开始", "Play"; // bold
    Edit: "编辑", "Edit"; // bold
    Delete: "删除", "Delete";
    ReallyDelete: "确定删除？", "Really delete?"; // bold
    Invitation: "{0} · 这张地图 {1} 步能逃脱。你来试试？", "{0} · This map has a par of {1}. Can you escape?";
}
