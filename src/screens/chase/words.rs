//! The words on the chase's screens.

crate::phrases! {
    Phrase;

    Goal: "引开官兵，带小偷沿着木桥逃到城门。", "Lure the guard away and lead the thief over the bridges to the gate.";

    Easy: "简单", "Easy"; // bold
    Normal: "普通", "Normal"; // bold
    Hard: "困难", "Hard"; // bold
    EasyGuard: "官兵常走神：60% 逼近，40% 绕行", "Sleepy guard: strays 40% of the time";
    NormalGuard: "官兵偶尔走神：85% 逼近，15% 绕行", "Alert guard: strays 15% of the time";
    HardGuard: "官兵从不走神：每一步都逼近", "Relentless guard: always closes in";

    SeedPlaceholder: "输入 seed，留空则随机", "Seed (empty for a random round)";
    SeedHint: "相同的 seed 和难度总是同一局。也可粘贴地图码。", "Same seed and difficulty, same round. A map code works too.";
    SeedNoDigits: "seed 里没有数字", "The seed has no digits";
    SeedTooLong: "seed 太长：最多 {} 个字符", "Too long: a seed has at most {} characters";
    SeedTooLarge: "seed 太大：最大为 {}", "Too large: the largest seed is {}";
    SeedNegative: "seed 不能是负数", "A seed cannot be negative";
    SeedFraction: "seed 必须是整数，不能是小数", "A seed is a whole number, not a fraction";
    SeedGrouping: "seed 的数字只能每三位一组", "Digits may be grouped only in threes";
    SeedNotDigits: "seed 只能是数字，不能有字母或符号", "A seed has only digits, no letters or signs";

    BadLink: "链接有误 · {}", "Bad link · {}";
    LinkTooLong: "链接太长：最多 {} 个字符", "Too long: at most {} characters";
    LinkRepeats: "{} 有两个不同的值", "It has two values for {}";
    LinkCutShort: "链接不完整，结尾被截断了", "It is cut short: its end is missing";
    LinkSeveral: "里面不止一个链接", "There is more than one link";
    LinkNoSeed: "缺少 seed", "It has no seed";
    LinkDifficulty: "难度应为 easy、normal 或 hard", "The difficulty is easy, normal or hard";
    LinkLanguage: "语言应为 zh 或 en", "The language is zh or en";
    LinkGame: "游戏应为 chase 或 planes", "The game is chase or planes";
    LinkTwoRounds: "不能同时有 seed 和 map", "It has both a seed and a map";
    MovesTooMany: "步数太多：最多 {} 步", "Too many moves: at most {}";
    MoveNotAKey: "第 {} 步不是 w e a d z x 之一", "Move {} is not one of w e a d z x";
    MoveNotLinked: "第 {} 步没有木桥可走", "Move {} follows no bridge";
    MoveOntoGuard: "第 {} 步被官兵挡住", "Move {} runs into the guard";
    MoveAfterEnd: "第 {} 步之前本局已结束", "Move {} comes after the round's end";

    NotAMapCode: "这不是地图码", "That is not a map code";
    MapVersion: "地图码有误，或来自更新的版本", "The map code is mistyped, or from a newer version";
    MapCharacter: "地图码的第 {} 个字符有误", "Character {} of the map code is mistyped";
    MapCutShort: "地图码不完整：只有 {} 个字符", "The map code is cut short at {} characters";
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

    Wins: "成功次数：{}", "Escapes: {}"; // bold
    Seed: "当前 seed：{}", "Seed: {}";
    Map: "地图：{}…", "Map: {}…";
    Progress: "{} · 已走 {} 步 · 目标 {} 步", "{} · Moves {} · Par {}";

    GuardClosingIn: "官兵逼近中", "Guard closing in"; // bold
    Surrounded: "已被包围", "Surrounded"; // bold
    AtTheGate: "已到城门", "At the gate"; // bold
    RoundOver: "本局结束", "Round over"; // bold

    HowToMove: "点击亮起的格子，或按 {}", "Pick a lit cell, or press {}";
    HowToTap: "点击亮起的格子移动", "Tap a lit cell to move";
    OtherKeys: "U 悔棋 · H 提示 · K 规则与按键", "U undo · H hint · K rules and keys";
    HowToPoint: "指向亮起的格子，看官兵会怎么走", "Point at a lit cell to see where he may go";
    HowToHold: "长按亮起的格子，看官兵会怎么走", "Hold a lit cell to see where he may go";
    HowToAim: "按 ← → 看官兵会怎么走", "Press ← → to see where he may go";
    CostOfHelp: "若用提示、悔棋或复盘，最多一星", "A hint, undo or review would leave 1 star";
    OneStarAtMost: "最多1★", "max 1★";
    NotLinked: "只能移动到相邻格", "You can only move to a linked cell";
    NoBridge: "只能移动到相邻格：那里没有木桥", "You can only move to a linked cell: no bridge there";
    GuardInTheWay: "官兵挡住了去路", "The guard is in the way";
    GuardMissed: "好险，官兵扑空了！", "Close one: the guard missed you!";

    Escaped: "成功逃脱！", "You escaped!"; // bold
    SomeoneEscaped: "有人成功逃脱！", "Someone escaped!"; // bold
    Challenge: "来挑战吧", "A challenge"; // bold
    CanYouToo: "你也来试试？从头开始，可得三星", "Can you? Three stars are to be won";
    PlayItYourself: "从头开始玩", "Play from the start"; // bold
    Caught: "你被抓住了", "You were caught"; // bold
    Trapped: "你已无路可走", "You have no way out"; // bold
    EscapedIn: "用了 {} 步 · 目标 {} 步", "In {} moves · Par {}";
    EscapedAgain: "用了 {} 步 · 本局不再重复计数", "In {} moves · Already counted";
    EscapedInReplay: "用了 {} 步 · 回放不计数", "In {} moves · Replay, not counted";
    SureEscape: "这一局有 {} 步的必胜走法", "This round can be won in {} moves";
    Flawless: "一次成功，步步稳妥", "First try, and never at risk";
    UnderPar: "步步稳妥，官兵还让了路", "Under par: the guard was kind";
    Lucky: "侥幸！你曾错过必胜走法", "Luck! You gave up the sure escape";
    Helped: "借助了提示、悔棋或复盘", "Helped by a hint, undo or review";
    LaterAttempt: "第 {} 次尝试", "On attempt {}";
    ReviewShowsWhy: "复盘可看错在哪", "The review shows why";
    HeadStart: "开头几步来自链接", "A link made the first moves";
    OverPar: "超出了目标步数", "Over par";

    UpLeft: "向左上", "up-left";
    UpRight: "向右上", "up-right";
    Left: "向左", "left";
    Right: "向右", "right";
    DownLeft: "向左下", "down-left";
    DownRight: "向右下", "down-right";

    BestMove: "提示：{}，{} 步内必能逃脱", "Hint: go {}. Moves needed: {}";
    OfferToGoBack: "已无必胜走法，退回第 {} 步？", "No sure escape. Go back to move {}?";
    OfferToStartOver: "已无必胜走法，退回起点？", "No sure escape. Go back to the start?";
    MayAnswer: "官兵可能的走法及概率", "Where the guard may go, with the odds";
    MayCatch: "走这里有 {}% 的概率被抓", "Danger: {}% chance of being caught";
    NothingToUndo: "已经在起点了", "You are at the start";
    PauseToTakeBack: "已在起点；稍停再按，回到上一局", "At the start. Pause, then Undo for the last round";
    CanTakeBack: "悔棋可回到刚才的对局", "Undo brings your last round back";
    WentOn: "本局已在另一个窗口继续", "This round went on in another window";
    TakenBack: "已回到刚才的对局", "Your round is back";

    MoveOf: "{}：第 {}/{} 步", "{}: move {} of {}"; // bold
    SolutionName: "解法", "Solution"; // bold
    Pause: "暂停", "Pause";
    Solution: "看解法", "Solution";
    OwnMoves: "我的走法", "My moves";
    MoveKeeps: "{}：仍有必胜走法", "Going {} keeps the sure escape";
    MoveIsBest: "{}：最佳走法，{} 步内必能逃脱", "Going {} is best. Moves needed: {}";
    MoveSlips: "× {}：错过了必胜走法。★ 最佳：{}", "× Going {} gave up the sure escape. ★ Best: {}";
    MoveHopes: "— {}：此时已无必胜走法", "— Going {}, with no sure escape left";

    SharedResult: "{} 用了 {} 步 · 目标 {} 步 · 第 {} 次尝试", "{} Moves {} · Par {} · Attempt {}";
    SharedStreakOver: "连胜止于 {}", "Streak ended at {}";
    SharedLoss: "这一局我没能逃脱 · 目标 {} 步", "I did not escape this round · Par {}";

    Tutorial: "新手教程", "Tutorial"; // bold
    LessonOf: "教程 {}/{}", "Tutorial {}/{}";
    NextLesson: "下一课", "Next lesson"; // bold
    Skip: "跳过", "Skip";
    Bridges: "木桥", "Bridges";
    BridgesOpening: "点击亮起的格子，把小偷带到金色的城门。", "Pick a lit cell, and lead the thief to the golden gate.";
    BridgesLater: "两格挨着还不够，有木桥才能走。", "Touching is not enough: only a bridge leads to the next cell.";
    BridgesLearnt: "你每走一步，官兵也走一步", "He takes a step for each of yours";
    TheGuard: "官兵", "The guard";
    GuardOpening: "这个官兵每步都朝你走。长按亮起的格子，看他会去哪。", "This guard always steps towards you. Hold a lit cell to see where.";
    GuardLater: "很好：别停在他过一座桥就能到的格子。", "Good: never stop just one bridge away from him.";
    GuardLearnt: "简单和普通的官兵有时会走神", "Easy and normal guards may stray";
    TheLure: "引开", "The lure";
    LureOpening: "两条路他都守得住。先走近一步，把他引到一边。", "He covers both ways. Step closer, and draw him down one of them.";
    LureTaken: "他跟过来了！掉头，从另一边绕过去。", "He follows! Now turn back, and run round the other way.";
    LureAhead: "别停，沿着环路跑在他前面。", "Keep ahead of him, all the way round the loop.";
    LureBehind: "他已经落在你身后，快去城门！", "He is behind you now. Run for the gate!";
    LureLearnt: "每一局都有必胜走法", "Every round has a sure escape";
    LessonAstray: "这样逃不掉了，点“悔棋”退一步。", "That way has no escape. Undo takes a move back.";

    Daily: "每日挑战", "Daily"; // bold
    DailiesDone: "每日 {}/3", "Daily {}/3";
    DailyAt: "每日·{}", "Daily {}";
    MoreDailies: "其他挑战", "More dailies"; // bold
    DailyAbout: "{}：每个难度一局，人人相同。", "{}: one round for each difficulty, the same for everyone.";
    DailyFresh: "{} · 还没玩", "{} · Not played"; // bold
    DailyTried: "{} · 尚未逃脱", "{} · Not escaped yet"; // bold
    DailyLeft: "{} {} · 继续", "{} {} · Go on";
    DailyDone: "{} · 已完成 {} {} 步", "{} · Done {} {} moves";

    Streak: "连胜", "Streak"; // bold
    StreakAbout: "三局简单，五局普通，之后全是困难，越往后越难。没有提示和悔棋，输一局即止。", "Three easy rounds, five normal, then hard, each trickier than the last. No hint or undo, and one loss ends it.";
    StreakLength: "连胜 {} · 最佳 {}", "Streak {} · Best {}"; // bold
    BestStreak: "最佳连胜：{}", "Best streak: {}";
    StreakOver: "连胜止于 {} · 最佳 {}", "Streak ended at {} · Best {}";
    StartStreak: "开始连胜", "New streak"; // bold
    ResumeStreak: "继续连胜", "Go on"; // bold
    NextInStreak: "下一局", "Next round"; // bold
    NotInStreak: "连胜中不能这样做", "Not during a streak";

    RuleMove: "小偷每回合过一座木桥，走到城门即胜。", "Cross one bridge a turn. Reach the gate to win.";
    RuleGuard: "官兵随后逼近一步；有路可绕时，简单和普通的官兵可能走神。长按格子可看概率。", "The guard then steps closer or, below Hard, may stray. Hold a cell for his odds.";
    RuleLoss: "被官兵抓住，或唯一的路被他堵住，即负。", "You lose if he steps on you, or blocks your only bridge.";
    RulePar: "每局都能在目标步数内逃脱，无论官兵怎么走。", "Every round can be won within par, whatever he does.";
    RuleStars: "一次成功、不超目标、步步稳妥，得三星；用过提示、悔棋或复盘，得一星；其余两星。", "Three stars: first try, within par, never at risk. One after help, else two.";
    KeyMove: "移动", "Move";
    KeyMoveByPad: "用数字小键盘移动", "Move by number pad";
    KeyAim: "看官兵的走法", "Guard's odds";
    KeyRetryNew: "重试 · 新一局", "Retry · New round";
    KeyReviewShare: "复盘 · 分享", "Review · Share";
    KeyInReview: "复盘中：失误 · 解法", "In review: slips · solution";
    KeySoundLanguage: "声音 · 语言", "Sound · Language";
    KeyMenuRules: "菜单 · 本页", "Menu · This page";
    KeyButtons: "选择 · 按下按钮", "Pick · Press a button";
}
