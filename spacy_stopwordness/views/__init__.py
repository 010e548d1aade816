"""Charts, and the report and the app that show them. All need the extra `report`; the app needs `app`."""
