/** What sitebuilder/workshop/script.py puts in front of the workshop's script. */
declare const BUILT: { style: string; icons: string; worker: string; gameMessages: any };
