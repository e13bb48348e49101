//! The words on the screens of Planes.

crate::phrases! {
    Phrase;

    Goal: "先打中对方三个机头的一方获胜。", "Find the heads of three hidden planes before yours are found.";
    Beginner: "入门", "Beginner";
    Intermediate: "中级", "Intermediate";
    Advanced: "高级", "Advanced";
    Expert: "专家", "Expert";
    Master: "大师", "Master";
    TwoPlayers: "双人", "Two players";
    Online: "联机", "Online"; // bold
    BeginnerIs: "哪里还放得下飞机，就打哪里", "Fires wherever a plane still has room";
    IntermediateIs: "只打可能是机头的格子", "Fires only where a head may be";
    AdvancedIs: "算出概率，多半打最可能的机头", "Works out the odds, and goes for likely heads";
    ExpertIs: "每一发都排除最多的布局", "Picks the most revealing shot";
    MasterIs: "算到终局：约 10 发，最多 16 发", "Plans to the end: about 10 shots, 16 at most";
    MasterLacks: "此版本没有大师的走法，与专家相同", "This build has no tree of shots: it plays as the expert";
    TwoPlayersIs: "两人轮流，换人时盖住画面", "Take turns on this device, with a cover between";
    OnlineIs: "和另一台设备上的人对局", "Play someone on another device";
    Start: "开始对局", "New match"; // bold
    Options: "选项", "Options"; // bold
    Record: "战绩", "Record"; // bold
    Chase: "追击", "Chase";

    Temperament: "风格：{0}", "Temperament: {0}";
    Aggressive: "进攻", "aggressive";
    Defensive: "防守", "defensive";
    Analytical: "分析", "analytical";
    Unpredictable: "多变", "unpredictable";
    AggressiveIs: "AI 把飞机放得集中，偏向最可能命中的一发。", "The AI clusters its planes, and leans to shots that will hit.";
    DefensiveIs: "AI 把飞机靠边放，偏向最稳妥的一发。", "The AI keeps to the edges, and leans to the safest shot.";
    AnalyticalIs: "AI 的布局没有规律，只打最佳的一发。", "The AI hides its planes anywhere, and always takes the best shot.";
    UnpredictableIs: "AI 每局换一种布局，相近的几发随机选。", "The AI changes its style, and picks among close shots at random.";
    Learning: "记住我的习惯：{0}", "Learns my habits: {0}";
    LearningIs: "AI 可以记住你最近 {0} 局的布局。", "It can learn from your last {0} {0|layout|layouts}.";
    Limit: "每步限时：{0}", "Time per move: {0}";
    LimitIs: "时间一到，就向瞄准的格子或随机一格开火。", "When time is up, it fires where you aim, or at random.";
    OptionsWait: "改动从下一局新对局起生效，未完成的对局不变。", "Changes wait for a new match. One under way keeps its options.";
    ClockMinutes: "计时：按分钟", "Clock: minutes";
    ClockSeconds: "计时：按秒", "Clock: seconds";
    Minute: "{0} 分钟", "{0} min";
    Seconds: "{0} 秒", "{0} s"; // bold
    On: "开", "on";
    Off: "关", "off";

    Rules: "规则", "Rules"; // bold
    RulePlanes: "每人在 10×10 的格子里放三架飞机，可以相邻，不能重叠。", "Each side hides three planes. They may touch, but not overlap.";
    RuleShots: "轮流开火，每次一发：未命中、命中，或打中机头而击毁。", "Fire in turn, and hear miss, hit or, for a head, destroyed.";
    RuleWin: "击毁的飞机整架显示，不能再打。先击毁三架即胜。", "A destroyed plane is shown whole, and takes no more shots. Three heads win.";
    Keys: "按键", "Keys"; // bold
    KeysAim: "方向键，或 A-J 和 1-0：瞄准。Enter：确认。", "Arrows, or A-J and 1-0:\u{a0}aim. Enter:\u{a0}confirm.";
    KeysPlace: "空格：拿起或放下。R：旋转。Backspace：移除。N：自动。", "Space:\u{a0}lift or drop. R:\u{a0}rotate. Backspace:\u{a0}remove. N:\u{a0}place all.";
    KeysBattle: "P：试画。S：看另一边。Q：认输。V：复盘。R：再来一局。", "P:\u{a0}pencil. S:\u{a0}other board. Q:\u{a0}resign. V:\u{a0}review. R:\u{a0}rematch.";
    KeysOnline: "联机时 T：聊天。W：判掉线的对方负。", "Online, T:\u{a0}chat. W:\u{a0}claim the win.";
    KeysOther: "M：声音。L：语言。K：本页。Esc：返回。", "M:\u{a0}sound. L:\u{a0}language. K:\u{a0}this page. Esc:\u{a0}back.";

    PlacePlanes: "放置飞机", "Place planes"; // bold
    Placed: "{0} · 已放 {1}/3", "{0} · Placed {1}/3";
    HowToPlace: "把机库里的飞机拖上来，或点一格再选方向，或一键放好。", "Drag a plane from the hangar, tap a cell, or pick a style for all three.";
    AllPlaced: "可以拖动或点选飞机来调整。", "Ready? Or drag or tap a plane to move it.";
    Fits: "可以放在这里：选方向，或再点一次机头。", "It fits. Choose a heading, or tap its head again.";
    SticksOut: "放不下：飞机出界了", "No room: it sticks out";
    Overlaps: "放不下：与另一架重叠", "No room: it overlaps another plane";
    RuledOut: "与已有的结果不符：这里不可能有飞机", "Your shots rule this plane out";
    NoneLeft: "三架都已放好", "All three are on the board";
    NoneThere: "还没有放飞机", "There is no plane yet";
    TooFew: "请先放好三架飞机", "Place all three planes first";
    Hangar: "机库", "Hangar";
    HeadUp: "↑ 上", "↑ Up";
    HeadRight: "→ 右", "→ Right";
    HeadDown: "↓ 下", "↓ Down";
    HeadLeft: "← 左", "← Left";
    Balanced: "均衡", "Balanced";
    Scattered: "分散", "Scattered";
    Clustered: "集中", "Clustered";
    Edges: "靠边", "Edges";
    Rotate: "旋转", "Rotate";
    Remove: "移除", "Remove";
    Drop: "放下", "Drop"; // bold
    Ready: "准备好了", "Ready"; // bold

    You: "你", "You";
    Foe: "对方", "Opponent";
    Player: "玩家 {0}", "Player {0}"; // bold
    EnemySky: "对方的飞机", "Their planes";
    OwnSky: "我的飞机", "My planes";
    PlanesOf: "{0} 的飞机", "{0}'s planes";
    TheirTurn: "对方瞄准 {0}", "They aim at {0}"; // bold
    Miss: "未命中", "Miss"; // bold
    Hit: "命中", "Hit"; // bold
    Destroyed: "击毁", "Destroyed"; // bold
    Progress: "{0} · {1} 发", "{0} · Shots {1}";
    Fired: "{0}：{1} {2}", "{0}: {1} {2}";
    HowToFire: "点一格瞄准，再点一次或按“开火”确认。", "Pick a cell to aim. Pick it again, or press Fire.";
    AlreadyFired: "这一格已经打过了", "You have fired there already";
    Revealed: "这架飞机已被击毁", "That plane is destroyed already";
    NotYourTurn: "还没轮到你", "It is not your turn yet";
    TimeIsUp: "时间到，已自动开火", "Time was up: fired for you";
    WentOn: "本局已在另一个窗口继续", "This match went on in another window";
    Paused: "已暂停：瞄准后继续计时", "Paused until you aim";
    Fire: "开火", "Fire"; // bold
    FireAt: "向 {0} 开火", "Fire at {0}"; // bold
    Pencil: "试画", "Pencil"; // bold
    HowToPencil: "点一格，试画一架飞机。与结果不符的会打上叉。", "Tap a cell to try a plane. One that your shots rule out gets a cross.";
    Done: "完成", "Done"; // bold
    Resign: "认输", "Resign"; // bold
    ResignIs: "认输后本局结束，对方胜。", "The match ends, and the other side wins.";
    HandOver: "换人", "Hand over"; // bold
    Covered: "请交给{0}。不许偷看！", "Pass the device on to {0}. No peeking!";
    HowToUncover: "点击按钮，或按 {0}", "Click the button, or press {0}";
    Uncover: "我是{0}", "I am {0}"; // bold

    Won: "你赢了！", "You win!"; // bold
    Lost: "你输了", "You lose"; // bold
    Wins: "{0} 胜！", "{0} wins!"; // bold
    Resigned: "{0}：认输", "{0} resigned";
    LeftMatch: "{0} 离开了房间", "{0} left the room";
    TimedOut: "{0} 超时判负", "{0} timed out";
    StayedAway: "{0} 掉线判负", "{0} stayed away";
    AllDown: "{0}：{1} 发击毁三架", "{0} found all three in {1} {1|shot|shots}";
    Gained: "经验 +{0}", "+{0} XP";
    GainedUnsaved: "经验 +{0}（未保存）", "+{0} XP (not saved)";
    Earned: "新成就：{0}", "New award: {0}";
    EarnedSeveral: "新成就：{0}", "New awards: {0}";
    And: "、", ", ";
    Rematch: "再来一局", "Rematch"; // bold

    ShotOf: "复盘：{0}/{1}", "Review: {0} of {1}"; // bold
    Layouts: "可能的布局：{0}", "Layouts left: {0}";
    NextShot: "{0} · 机头概率 {1}%，最高 {2}%", "{0} · Head chance {1}%, best {2}%";
    HeatIs: "数字是机头的概率（%）", "Chance of a head, in %";
    OtherBoard: "看另一边", "Other board";

    Lesson: "教程", "Tutorial"; // bold
    LessonPlace: "飞机有 11 格，最前面是机头。再放一架：拖入，或点一格再选方向。", "A plane is 11 cells, head first. Add a third: drag it in, or tap a cell.";
    LessonMiss: "对方也有三架，还会还击。点金色的 {0} 瞄准，再点一次开火。", "They hide three too, and fire back. Pick the golden {0} to aim, again to fire.";
    LessonHit: "未命中。你每打一发，对方也还击一发。再打 {0}。", "A miss. The AI fires back after each of your shots. Now fire at {0}.";
    LessonHead: "命中了，但只有打中机头才能击毁。打 {0}。", "A hit, but only the head brings a plane down. Try {0}.";
    LessonRest: "还有 {0} 架。数字是机头的概率（%），正式对局里要自己推算。", "{0} to go. Numbers give the % chance of a head; a real match has none.";
    LessonLearnt: "教程完成。正式对局里，可以用“试画”来推算。", "That is all. In a match, the pencil helps you try planes out.";
    LessonLost: "对方先击毁了你的三架。再试一次，专打数字最大的格子。", "They found your three heads first. Try again, and fire at the highest numbers.";
    TryAgain: "再试一次", "Try again"; // bold

    Pilot: "飞行员", "Pilot";
    Stats: "统计", "Stats";
    Best: "最佳", "Best";
    Awards: "成就", "Awards";
    Matches: "对局", "Matches";
    Rank: "等级 {0}", "Level {0}";
    Experience: "经验 {0}/{1}", "XP {0}/{1}";
    Nickname: "昵称", "Nickname";
    Save: "保存", "Save"; // bold
    NameHint: "最多 {0} 个字", "Up to {0} {0|character|characters}";
    NameSaved: "已保存", "Saved";
    NameTooLong: "昵称太长：最多 {0} 个字", "Too long: at most {0} {0|character|characters}";
    NameUnfit: "昵称要有看得见的字，不能只是线条", "A nickname needs more than dashes or blanks";
    NameNeeded: "联机账号不能没有昵称", "Your online account needs a nickname";
    Played: "局数", "Played";
    WinCount: "胜局", "Wins";
    WinRate: "胜率", "Win rate";
    Accuracy: "命中率", "Accuracy";
    NoMatches: "还没有对局", "No matches yet";
    NoWins: "战胜 AI 的对局会记在这里", "Your wins against the AI go here";
    WonMatch: "胜", "Won";
    LostMatch: "负", "Lost";
    Unfinished: "未完成", "Unfinished";
    ShotCount: "{0} 发", "Shots {0}";

    FirstWin: "首胜", "First win";
    FirstWinIs: "战胜 AI 一局", "Beat the AI";
    Ace: "高手", "Ace";
    AceIs: "战胜 AI 十局", "Beat the AI ten times";
    Veteran: "老兵", "Veteran";
    VeteranIs: "与 AI 对局 50 次", "Finish 50 matches with the AI";
    Hunter: "击毁百架", "Hunter";
    HunterIs: "击毁 AI 的 100 架飞机", "Destroy 100 of the AI's planes";
    OnARoll: "三连胜", "On a roll";
    OnARollIs: "连胜 AI 三局", "Beat the AI three times in a row";
    AllRounder: "全能", "All-rounder";
    AllRounderIs: "战胜全部五级 AI", "Beat all five levels";
    GiantKiller: "出师", "Giant killer";
    GiantKillerIs: "战胜大师", "Beat the master";
    Swift: "快手", "Swift";
    SwiftIs: "九发之内战胜 AI", "Beat the AI in nine shots or fewer";
    Untouched: "完胜", "Untouched";
    UntouchedIs: "一架不失，战胜 AI", "Beat the AI and lose no plane";
    CloseCall: "险胜", "Close call";
    CloseCallIs: "只剩一架时战胜 AI", "Beat the AI with one plane left";
    Company: "以机会友", "Good company";
    CompanyIs: "完成一局双人对局", "Finish a two-player match";
    Graduate: "入门了", "Graduate";
    GraduateIs: "完成新手教程", "Finish the tutorial";
}

crate::phrases! {
    /// Those of a match online.
    Net;

    Connecting: "正在连接…", "Connecting…";
    Reconnecting: "连接断了，正在重连。座位还在。", "Connection lost. Trying again: your seat is kept.";
    Unreachable: "连不上服务器，正在重试。", "The server does not answer. Trying again.";
    NoServerHere: "这个网站没有联机服务器，不能联机。", "This site has no server behind it, so it has no online play.";
    NoServerThere: "这个地址上没有炸飞机的服务器。", "There is no server of Planes at that address.";
    NoServerGiven: "联机需要服务器：启动游戏时加上 --server URL。", "Online play needs a server: start the game with --server URL.";
    Untrusted: "服务器的证书不可信。", "The server's certificate is not trusted.";
    OfflineWorks: "与 AI 对局、双人对局都不需要服务器。", "Matches against the AI, and for two on this device, need no server.";
    TooManyHere: "来自这个网络的玩家太多，请稍后再试。", "Too many players have come from this network. Try again later.";
    Blocked: "服务器拒绝了这个网络地址。", "The server refuses this network's address.";
    OriginRefused: "服务器不接受来自这个网站的连接。", "The server takes no players from this site.";
    OtherVersion: "游戏与服务器的版本不符，请更新。", "The game and the server are of different versions.";
    ServerFull: "服务器已满，请稍后再试。", "The server is full. Try again later.";
    Refused: "服务器没有接受这个操作。", "The server did not accept that.";
    TooFast: "太快了，请稍等一下。", "Too fast. Wait a moment.";

    SignedOut: "本设备已退出登录，也可能是服务器出了问题。登录信息仍然保留，可以稍后再试。", "This device has been signed out, or the server is at fault. Its key is kept, so you can try again later.";
    Deleted: "账号已删除。", "Your account has been deleted.";
    Banned: "这个账号已被管理员封禁。", "The server's operator has banned this account.";
    NewGuest: "以新游客身份继续", "Go on as a new guest";
    WrongSignInCode: "登录码不对、已用过或已过期。", "That code is wrong, used or out of date.";
    NoSuchAccount: "没有这个账号。", "There is no such account.";
    Yourself: "这是你自己的好友码。", "That is your own code.";
    OneHasBlocked: "你们之中有一方拉黑了另一方。", "One of you has blocked the other.";
    NotMet: "请用对方的好友码来添加。", "Ask by their friend code.";
    NotFriends: "对方已撤回请求，或已不是好友。", "They have taken that back, or are no longer a friend.";
    NotOnline: "这位好友不在线。", "That friend is not online.";
    NothingSaid: "服务器上已没有对方的发言。", "The server no longer has what they said.";
    ListFull: "名单已满：最多 200 人。", "That list is full: it holds 200.";

    PlayingAs: "你是 {0}", "You are {0}";
    Standing: "等级 {0} · 积分 {1}", "Level {0} · Rating {1}";
    Quick: "快速匹配", "Quick match"; // bold
    Searching: "正在寻找对手…", "Looking for an opponent…";
    SearchIs: "先找积分相近的玩家，等得越久范围越大。切到后台时暂停匹配。", "It starts with ratings near yours, and widens as you wait. It pauses while the game is out of sight.";
    NobodyYet: "暂时没有人。可以继续等，也可以改与 AI 对局（不计积分）。", "Nobody has come yet. You can keep waiting, or play the AI, which is not rated.";
    PlayAi: "与 AI 对局：{0}", "Play the AI: {0}";
    StopSearch: "取消匹配", "Stop looking";
    CalledOff: "本局在开战前取消了，不计积分。", "That match was called off before the battle, and is not rated.";
    LeavingCallsOff: "本局随即取消，不计积分。", "The match is called off, and is not rated.";
    RatedAgainst: "对手积分 {0}", "Rival {0}";
    RatingOf: "积分 {0}", "Rating {0}";
    Unrated: "不计积分", "Not rated";
    Opponent: "对手…", "Opponent…";
    InviteFriend: "邀请好友", "Invite a friend";
    Invites: "{0} 邀你来一局。", "{0} invites you to a match.";
    Come: "应战", "Play"; // bold
    NotNow: "下次吧", "Not now";
    MakeRoom: "创建房间", "Make a room"; // bold
    RoomCode: "房间号", "Room code"; // bold
    Join: "加入", "Join"; // bold
    Watch: "观战", "Watch";
    HowToJoin: "输入六位房间号，或粘贴朋友发来的消息。", "Type the six digits, or paste your friend's message.";
    Entering: "正在进入房间…", "Entering the room…";
    NoCode: "没有找到房间号：它是六位数字。", "That holds no room code. A code has six digits.";
    IsFriendCode: "这是好友码，请到“好友”里输入。", "That is a friend code. Enter it under Friends.";
    SeveralCodes: "这里有不止一个房间号。", "That holds more than one room code.";
    NoSuchRoom: "没有这个房间，它可能已经关闭。", "No room has that code. It may have closed.";
    RoomFull: "两个座位都有人了。可以试试“观战”。", "Both seats of that room are taken. Try Watch.";
    NoSpectators: "这个房间不允许观战。", "That room allows no spectators.";
    TooManySpectators: "这个房间的观战人数已满。", "That room has all the spectators that it can take.";
    AlreadyInRoom: "你已经在一个房间里，请先离开它。", "You have a seat in a room already. Leave it first.";
    TooManyWrongCodes: "输错号码的次数太多，请一分钟后再试。", "Too many wrong codes. Try again in a minute.";
    RoomClosed: "房间已关闭。", "The room has closed.";
    NoContest: "房间已关闭，这局不计胜负。", "The room has closed, and its match counts for nobody.";
    Removed: "房间的主人已把你移出房间。", "The host has removed you from that room.";
    NotHost: "只有房间的主人可以移出别人。", "Only a room's host can remove someone.";
    TooLate: "已经开战，不能移出别人。", "The battle has begun, so nobody can be removed.";
    SeatKept: "你的座位还在，对局不会暂停。", "Your seat is kept, and the match does not pause.";
    MatchIsOver: "对局已经结束，结果在房间里。", "That match is over. Its room has the result.";
    HasSeat: "对局中", "Seat kept";
    BackToRoom: "回到房间 {0}", "Go to room {0}"; // bold
    ListedRooms: "公开的房间", "Listed rooms";
    NoRooms: "现在没有。", "There are none just now.";

    Private: "私密", "Private";
    Listed: "公开", "Listed";
    PrivateIs: "只有知道房间号或链接的人才能进入。", "Only those with its code or its link can come in.";
    ListedIs: "房间会出现在列表里，谁都可以加入。", "It is in the public list, and anyone can join.";
    Spectators: "允许观战：{0}", "Spectators: {0}";
    Make: "创建", "Make it"; // bold
    Timed: "每步 {0} 秒", "{0} s a move";
    Untimed: "不限时", "No time limit";
    Watchable: "可观战", "Spectators welcome";
    Unwatchable: "不可观战", "No spectators";
    HowToInvite: "把房间号或链接发给朋友。离开本页去发也没关系，房间会等你。", "Send the code or the link to a friend. The room waits while you leave this page to do that.";
    AwaitingFriend: "等待对手加入…", "Waiting for an opponent…";
    AwaitingInvited: "等待 {0} 加入…", "Waiting for {0}…";
    Declined: "{0}：下次吧。", "{0} said: not now.";
    CopyLink: "复制邀请", "Copy the invitation"; // bold
    Invitation: "邀你来一局《炸飞机》游戏，房间号 {0}", "Play Planes with me in room {0}";
    CopyWatchLink: "复制观战链接", "Copy watch link";
    InvitationToWatch: "来看一局《炸飞机》游戏，房间号 {0}", "Watch a match of Planes in room {0}";
    YouWatch: "你正在观战。", "You are watching.";
    HostWaits: "{0} 在等待对手加入…", "{0} is waiting for an opponent…";
    Leave: "离开房间", "Leave the room"; // bold
    LeavingCloses: "你离开后，房间随即关闭。", "The room closes, and its code no longer works.";
    LeavingFrees: "你会让出自己的位置。", "You give up your place in it.";
    LeavingIsNoLoss: "房间随即关闭，本局不计胜负。", "The room closes, and nobody loses.";
    LeaveMatch: "离开", "Leave";

    Room: "房间 {0}", "Room {0}";
    Against: "对手 {0}", "Against {0}";
    Watchers: "{0} 人观战", "{0} watching";
    Score: "{0} · 比分 {1}:{2}", "{0} · Score {1}–{2}";
    Waiting: "等待中", "Waiting"; // bold
    TheirMove: "对方的回合", "Their turn"; // bold
    Watching: "观战中", "Watching"; // bold
    AimsAt: "瞄准 {0}", "Aiming at {0}"; // bold
    OnItsWay: "{0} 已发出…", "{0} on its way…"; // bold
    StillPlacing: "{0} 还在放置飞机。", "{0} is still placing planes.";
    BothPlacing: "双方正在放置飞机。", "The players are placing their planes.";
    Away: "{0} 掉线了。", "{0} is away.";
    WaitsFor: "{0} 还没回来，对局会等对方。", "{0} is away. The match waits for them.";
    AwayFor: "{0} 掉线了。再过 {1}，你可以判对方负。", "{0} is away. Within {1} you may claim the win.";
    MayClaim: "{0} 掉线太久，你可以判对方负。", "{0} has stayed away. You may claim the win.";
    Claim: "判对方负", "Claim win"; // bold
    TooEarly: "对方已经回来了。", "The other player is back.";
    FiredForYou: "时间到，已自动开火。再连续超时 {0} 次判负。", "Time was up: fired for you. {0} more in a row, and you lose.";
    PlacedForYou: "时间到，已替你放好飞机。", "Time was up: your planes were placed for you.";
    TurnOf: "轮到 {0} 开火。", "It is {0}'s turn.";
    WantsRematch: "{0} 想再来一局", "{0} wants a rematch";
    AskedRematch: "已邀请 {0} 再来一局，等待答复…", "You have asked {0} for a rematch…";
    CancelRematch: "撤回邀请", "Take it back";
    HasLeft: "{0} 已离开房间", "{0} has left the room";
    NobodyLeft: "对方已离开房间。", "The other player has left the room.";

    Chat: "聊天", "Chat"; // bold
    Message: "说点什么", "Message";
    Send: "发送", "Send"; // bold
    Said: "{0}：{1}", "{0}: {1}";
    SaidAside: "{0}（观战）：{1}", "{0} (watching): {1}";
    Unsent: "发送中：{0}", "Sending: {0}";
    NoChat: "还没有人说话。", "Nobody has said anything yet.";
    ChatTooLong: "太长了：最多 200 个字。", "Too long: at most 200 characters.";
    Mute: "屏蔽他人", "Mute others";
    Unmute: "取消屏蔽", "Unmute";
    Hello: "你好！", "Hello!";
    GoodLuck: "祝好运！", "Good luck!";
    NiceShot: "打得好！", "Nice shot!";
    OneMoment: "稍等一下", "One moment";
    GoodGame: "好局！", "Good game!";
    Thanks: "谢谢！", "Thanks!";
}

crate::phrases! {
    /// Those of an account, its friends and the rankings.
    Social;

    Loading: "正在读取…", "Loading…";
    PageBefore: "上一页", "Previous";
    PageAfter: "下一页", "Next";
    PageOf: "{0}/{1} 页", "{0} of {1}";
    Copy: "复制", "Copy";

    Account: "账号", "Account"; // bold
    Summary: "概况", "Pilot";
    Awards: "成就", "Awards";
    Matches: "对局", "Matches";
    Manage: "管理", "Manage";
    Rating: "积分", "Rating";
    Place: "名次", "Place";
    Refereed: "这里只算联机对局。只有快速匹配计积分。", "These count online matches only. Only quick matches are rated.";
    ChangePilot: "修改昵称和头像", "Nickname and avatar";
    FirstWinIs: "联机获胜一局", "Win a match online";
    OnARollIs: "连胜三局", "Win three in a row";
    UntouchedIs: "一架不失，击毁三架", "Destroy all three and lose none";
    CloseCallIs: "只剩一架时击毁三架", "Destroy all three with one left";
    SwiftIs: "九发之内击毁三架", "Destroy all three within nine shots";
    AceIs: "联机获胜十局", "Win ten matches online";
    VeteranIs: "联机对局 50 次", "Finish 50 matches online";
    HunterIs: "联机击毁 100 架飞机", "Destroy 100 planes online";

    OneDevice: "账号只登录在本设备上。再登录一台设备，即使这里的数据被清除也不会丢失账号。", "Only this device has your account. Sign in another, and you keep it even if this one's data is erased.";
    Devices: "账号已登录在 {0} 台设备上。", "Your account is signed in on {0} {0|device|devices}.";
    NewDevice: "获取登录码", "Get a sign-in code";
    SignInHere: "输入登录码", "Enter a sign-in code";
    SignOutOthers: "让其他设备退出", "Sign the others out";
    OthersOut: "其他设备已退出登录", "The other devices are signed out";
    Download: "下载我的数据", "Download my data";
    Delete: "删除账号", "Delete the account"; // bold
    SignInCode: "登录码", "Sign-in code"; // bold
    HowToSignIn: "在另一台设备上打开“联机 → 账号 → 管理”，输入这个登录码。", "On your other device, open Online, Account and Manage, and enter this code.";
    CodeIsSecret: "{0} 分钟内有效，只能用一次。拿到它就能使用你的账号，不要告诉别人。", "It works once, within {0} {0|minute|minutes}. Whoever has it gets your account, so tell nobody.";
    SignIn: "登录", "Sign in"; // bold
    WhereIsCode: "在已登录的设备上打开“联机 → 账号 → 管理”，获取登录码。", "On a device that has your account, open Online, Account and Manage, and get a code.";
    LeavesAccount: "本设备现在的账号不会合并。如果没有别的设备登录着它，就再也找不回了。", "The account that is here now is not merged. Unless another device has it, it is lost for good.";
    LeavesBattle: "你正在对局中。现在登录就会离开它，对手可以判你输。", "You are in a match. Signing in now leaves it, and your opponent can claim the win.";
    ReplacesNickname: "这里的昵称“{0}”和头像会换成那个账号的。", "The nickname here, “{0}”, and the avatar are replaced by those of that account.";
    NoSignInCode: "登录码是十二位数字。", "A sign-in code has twelve digits.";
    DeletingIs: "服务器会删除你的积分、好友和对局记录，无法恢复。进行中的对局判负。", "The server erases your rating, your friends and your matches, for good. A battle in hand is lost.";
    RecordStays: "本设备上的战绩不受影响。", "The record on this device stays.";
    DeleteForGood: "永久删除", "Erase it for good";
    Keep: "保留账号", "Keep it"; // bold

    Rankings: "排行榜", "Rankings"; // bold
    Everyone: "全部", "Everyone";
    OwnPlace: "你是第 {0} 名，积分 {1}。", "Your place is {0}, with a rating of {1}.";
    NotRanked: "你不在榜上。快速匹配的对局才计入排名。", "You are not ranked. Quick matches count here.";
    Provisional: "积分暂定（?），约 15 局快速匹配后上榜。", "Your rating is provisional (?). About 15 quick matches get it ranked.";
    NobodyRanked: "还没有人上榜。", "Nobody is ranked yet.";

    Friends: "好友", "Friends"; // bold
    FriendsAsking: "好友：{0} 个请求", "Friends: {0} new"; // bold
    OwnCode: "我的好友码", "Your friend code";
    CodeMessage: "在《炸飞机》游戏里加我好友吧，好友码 {0}", "Add me in Planes. My friend code is {0}";
    TheirCode: "对方的好友码", "A friend's code";
    Ask: "添加", "Ask"; // bold
    NoFriendCode: "好友码是九位数字。", "A friend code has nine digits.";
    NoFriends: "还没有好友。交换好友码，或在对局结束后添加对手。", "No friends yet. Swap codes, or ask an opponent after a match.";
    Asked: "已发出好友请求", "Your request has been sent";
    Befriended: "你们已成为好友", "You are friends now";
    OnTheList: "对方已在你的名单里", "They are on your list already";
    IsAsking: "请求添加", "Asks to be friends";
    IsOnline: "在线", "Online";
    IsOffline: "离线", "Offline";
    IsInvited: "已邀请", "Invited";
    HasDeclined: "下次吧", "Said not now";
    IsAsked: "等待答复", "Request sent";
    IsBlocked: "已拉黑", "Blocked";
    IsStranger: "不是好友", "Not a friend";

    Player: "玩家", "Player"; // bold
    Present: "成员", "People"; // bold
    WerePresent: "刚才房间里的人", "People of that room";
    PresentIs: "选一个人，可以添加好友、拉黑或举报。", "Choose someone to add as a friend, to block or to report.";
    AddFriend: "添加好友", "Add as a friend"; // bold
    Accept: "接受", "Accept"; // bold
    Decline: "拒绝", "Decline";
    Withdraw: "撤回请求", "Take the request back";
    Remove: "删除好友", "Remove the friend";
    Invite: "邀请对局", "Invite to a match"; // bold
    SendOut: "移出房间", "Remove from the room";
    SentOut: "已移出房间", "Removed from the room";
    Block: "拉黑", "Block";
    Unblock: "取消拉黑", "Unblock";
    BlockingIs: "拉黑后，对方不能邀请你、对你发言或与你对局。举报会交给管理员。", "A blocked player cannot invite you, talk to you or play you. A report goes to the server's operator.";
    ReportName: "举报昵称", "Report the name";
    ReportChat: "举报发言", "Report the chat";
    Reported: "已举报给管理员", "Reported to the operator";
}
