//! The words on paper.

crate::phrases! {
    Phrase;

    Title: "六边形追击", "Hex Chase"; // bold
    RoundsOnly: "共 {0} 局。", "Rounds: {0}.";
    Contents: "共 {0} 局，解法在最后。", "Rounds: {0}. The solutions come last.";
    Rules: "规则", "The rules"; // bold
    Coins: "拿两枚不同的硬币。一枚是小偷，一枚是官兵，各自放在写着名字的格子上。", "Take two different coins. One is the thief and the other is the guard. Put each on the cell that has his name.";
    ThiefMoves: "小偷先走，每回合过一座桥，也就是一条粗黑线。他不能停着不走，也不能走到官兵的格子上。", "The thief moves first. He crosses one bridge, which is a thick black line. He may not wait, nor step on the guard.";
    GuardMoves: "然后官兵也过一座桥，而且必须离小偷更近。距离按桥的数目来算。官兵可以站在城门上。", "Then the guard crosses one bridge too, and it must bring him closer to the thief. Distance is counted in bridges. The guard may stand on the gate.";
    GuardStrays: "简单和普通的官兵也可以走一步而距离不变。困难的官兵总是逼近。", "An easy or normal guard may instead take a step that keeps his distance. A hard one always closes in.";
    GuardChooses: "官兵有几种走法时，请朋友替他选，或者你自己选对小偷最不利的一种。", "Where the guard has a choice, let a friend make it, or take the step that is worst for the thief.";
    Ending: "小偷走到城门即胜。被官兵走到同一格，或唯一的桥被官兵堵住，即负。", "The thief wins when he reaches the gate. He loses if the guard steps on him, or blocks his only bridge.";
    ParIs: "每局都标有目标步数。无论官兵怎么选，小偷都能在这么多步内逃脱。每走一步，就在地图下面勾一个方框。", "Each round has a par. The thief can win in that many moves, whatever the guard chooses. Tick a box under the map for each move.";
    CatchRule: "标着“捉贼”的局：你走官兵，并且先走，可以过任意一座桥。请朋友替小偷走。双方都不能停着不走，小偷不能走到官兵的格子上。走到小偷的格子或堵住他唯一的桥即胜，目标步数内必能做到。每走一步勾一个方框。小偷到了城门，或方框勾完，即负。",
        "In a round marked Catch, you move the guard. He goes first, over any bridge, and a friend moves the thief. Neither may wait, and the thief may not step on the guard. Step on the thief, or block his only bridge, which can be done within par. Tick a box for each move. You lose if the thief reaches the gate, or when the boxes run out.";
    BuildRule: "标着“架桥”的局：照原样逃不掉。先在相邻的两格之间画一座桥，再带小偷逃脱。",
        "A round marked Build has no sure escape as it is. Draw one bridge between two touching cells, and then escape.";
    CutRule: "标着“拆桥”的局：照原样逃不掉。先划掉一座桥，地图仍须连通，再带小偷逃脱。",
        "A round marked Cut has no sure escape as it is. Strike out one bridge of a ring, and then escape.";
    Escape: "逃脱", "Escape"; // bold
    Catch: "捉贼", "Catch the thief"; // bold
    Build: "架桥", "Build a bridge"; // bold
    Cut: "拆桥", "Cut a bridge"; // bold
    FullSize: "请按实际大小打印，硬币才放得下。", "Print at actual size, so that the coins fit.";

    Thief: "小偷", "Thief"; // bold
    Guard: "官兵", "Guard"; // bold
    Gate: "城门", "Gate"; // bold
    Bridge: "桥", "Bridge"; // bold
    ThiefInitial: "偷", "T"; // bold
    GuardInitial: "兵", "G"; // bold
    Figures: "目标 {0} 步 · {1}", "Par {0} · {1}";
    EasyGuard: "简单的官兵", "Easy guard";
    NormalGuard: "普通的官兵", "Normal guard";
    HardGuard: "困难的官兵", "Hard guard";
    Seed: "在游戏里输入 seed {0}（{1}）", "In the game, this is seed {0} ({1})";
    Code: "在游戏里输入 {0}", "In the game, type {0}";

    Name: "姓名", "Name";
    Date: "日期", "Date";
    SheetTurns: "小偷和官兵轮流走，每次过一座桥，不能不走。小偷不能走到官兵的格子上。",
        "The thief and the guard take turns to cross one bridge. Neither may wait, and the thief may not step on the guard.";
    SheetEscape: "你是小偷，先走。在目标步数内走到城门，不被捉住。官兵每一步都离你更近（按桥数算）。他有几种走法时，替他选对你最不利的。",
        "You are the thief, and go first. Reach the gate within par moves, uncaught. Each step of the guard brings him closer, counted in bridges. If he has a choice, take the worst for you.";
    SheetStrays: "简单和普通的官兵也可以走一步而距离不变。", "An easy or normal guard may also keep his distance.";
    SheetBuild: "先在相邻的两格之间画一座桥，再逃脱。", "First draw one bridge between two touching cells. Then escape.";
    SheetCut: "先划掉一座桥（地图仍须连通），再逃脱。", "First strike out one bridge, so that the map stays in one piece. Then escape.";
    SheetCatch: "你是官兵，先走，可以过任意一座桥。小偷总选对他最有利的走法。在他到城门或方框用完之前，走到他的格子，或堵住他唯一的桥。",
        "You are the guard, and go first, over any bridge. The thief plays his best. Step on him or block his only bridge, before he reaches the gate or the boxes run out.";
    SheetWrite: "把每一步走到的格子写在方框里。", "Write your route in the boxes.";
    Scan: "扫码可以在游戏里玩。", "Scan a code to play its round.";
    Task: "{0} · 目标 {1} 步", "{0} · Par {1}";
    EscapeTask: "{0} · 目标 {1} 步 · {2}", "{0} · Par {1} · {2}";
    WhichBridge: "哪座桥？", "Which bridge?";

    AnswersTo: "答案：{0}", "Answers: {0}";
    AnswersAre: "粗线是要走的路线。表里是每一步之后双方所在的格子，0 是起点。对手总是选最难缠的走法；他若走别处，路线也会不同，所以正确答案可能不止一种。",
        "The thick bridges are the route. A table gives the cells of both figures after each move, and 0 is the start. The opponent makes his most stubborn choice. If he chooses otherwise the route may differ, so other answers can be right too.";
    Built: "架桥 {0}–{1}", "Build {0}–{1}";
    WasCut: "拆桥 {0}–{1}", "Cut {0}–{1}";

    Solutions: "解法", "Solutions"; // bold
    SolutionsAre: "格子里的数字是小偷的第几步。箭头是双方每一步的方向，官兵总是选最难缠的走法。", "The numbers on the cells are the thief's moves. The arrows give each step of both coins, and the guard always makes his most stubborn choice.";
    Ideas: "招数：{0}", "Ideas: {0}";
    IdeasAre: "引诱：把官兵引离岗位，再掉头。等着：绕三格一圈，等一步，让他先走。绕圈：带他绕一大圈。岔路：先让他选，再应对。岔路处只画了他的一种选择。", "A lure draws the guard off his post, and turns back. A tempo loses a move round a loop of three. A lasso leads him round a long loop. At a fork he must choose first, and only one of his choices is shown.";
    TacticsAre: "捉贼的局里，数字是官兵的第几步。驱赶：从对的一边逼近。等候：保持距离，让他先走。后退：放他出来，或绕到他身后。",
        "In a catch, the numbers are the guard's moves. To herd is to close in from the side that keeps him penned. To wait is to keep the distance, and make the thief move. To retreat is to let him out, or to get round him.";
    BridgesAre: "圆圈标出要架（+）或要拆（×）的桥。", "A circle marks the bridge to build (+) or to cut (×).";
    Herd: "驱赶", "herd";
    Wait: "等候", "wait";
    Retreat: "后退", "retreat";
    Comma: "、", ", ";
    Lure: "引诱", "lure";
    Tempo: "等着", "tempo";
    Lasso: "绕圈", "lasso";
    Fork: "岔路", "fork";
}
