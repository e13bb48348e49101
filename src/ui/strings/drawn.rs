//! Every word on the screen.
//!
//! The fonts hold little beyond ASCII and the characters in this file. After adding a character,
//! run `assets/fonts/subset.sh`.

phrases! {
    /// Something that the game shows. `{}` marks where a value goes.
    Phrase;

    Title: "六边形追击", "Hex Chase";
    Goal: "引开官兵，带小偷沿着木桥逃到城门。", "Lure the guard away and lead the thief over the bridges to the gate.";
    OtherLanguage: "English", "中文";

    Easy: "简单", "Easy";
    Normal: "普通", "Normal";
    Hard: "困难", "Hard";
    EasyGuard: "官兵常走神：60% 逼近，40% 绕行", "Sleepy guard: strays 40% of the time";
    NormalGuard: "官兵偶尔走神：85% 逼近，15% 绕行", "Alert guard: strays 15% of the time";
    HardGuard: "官兵从不走神：每一步都逼近", "Relentless guard: always closes in";

    SeedPlaceholder: "输入 seed，留空则随机", "Seed (empty for a random round)";
    SeedHint: "相同的 seed 和难度总是同一局", "Same seed and difficulty, same round";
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
    LinkNoSeed: "缺少 seed", "It has no seed";
    LinkDifficulty: "难度应为 easy、normal 或 hard", "The difficulty is easy, normal or hard";
    LinkLanguage: "语言应为 zh 或 en", "The language is zh or en";
    MovesTooMany: "步数太多：最多 {} 步", "Too many moves: at most {}";
    MoveNotAKey: "第 {} 步不是 w e a d z x 之一", "Move {} is not one of w e a d z x";
    MoveNotLinked: "第 {} 步没有木桥可走", "Move {} follows no bridge";
    MoveOntoGuard: "第 {} 步被官兵挡住", "Move {} runs into the guard";
    MoveAfterEnd: "第 {} 步之前本局已结束", "Move {} comes after the round's end";

    Start: "开始游戏", "Start game";
    Resume: "继续本局", "Resume";
    Retry: "重试", "Retry";
    NewRound: "新一局", "New round";
    PlayAgain: "重新开始", "Next round";
    Menu: "菜单", "Menu";

    Wins: "成功次数：{}", "Escapes: {}";
    Seed: "当前 seed：{}", "Seed: {}";
    Progress: "{} · 已走 {} 步 · 目标 {} 步", "{} · Moves {} · Par {}";

    YourTurn: "你的回合", "Your turn";
    GuardClosingIn: "官兵逼近中", "Guard closing in";
    Surrounded: "已被包围", "Surrounded";
    AtTheGate: "已到城门", "At the gate";
    RoundOver: "本局结束", "Round over";

    HowToMove: "点击亮起的格子，或按 W E A D Z X", "Pick a lit cell, or press W E A D Z X";
    HowToTap: "点击亮起的格子移动", "Tap a lit cell to move";
    OtherKeys: "R 重试 · N 新一局 · Esc 菜单", "R retry · N new round · Esc menu";
    NotLinked: "只能移动到相邻格", "You can only move to a linked cell";
    GuardInTheWay: "官兵挡住了去路", "The guard is in the way";
    GuardMissed: "好险，官兵扑空了！", "Close one: the guard missed you!";

    Escaped: "成功逃脱！", "You escaped!";
    Caught: "你被抓住了", "You were caught";
    Trapped: "你已无路可走", "You have no way out";
    EscapedIn: "用了 {} 步 · 目标 {} 步", "In {} moves · Par {}";
    EscapedAgain: "用了 {} 步 · 本局不再重复计数", "In {} moves · Already counted";
    EscapedInReplay: "用了 {} 步 · 回放不计数", "In {} moves · Replay, not counted";
    SureEscape: "这一局有 {} 步的必胜走法", "A sure escape takes {} moves";
}
